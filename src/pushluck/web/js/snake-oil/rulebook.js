/** @import { Book, Rules } from "./types.js" */
import { h } from "../ui/dom.js";
import { tilePicture } from "./tile.js";

/**
 * What a book does and costs.
 * @param {Book} book
 */
export function bookTerms({ text, prices }) {
  const costs = Object.values(prices);
  return costs.length ? `${text} Costs ${costs.join(" / ")}.` : text;
}

/**
 * The whole rulebook, as chapters to open. Every word and number is the server's.
 * @param {Rules} description
 */
export function rulebook({ ingredients, cards, tubes, die, rounds, glossary }) {
  const fortunes = Object.values(cards).map(({ name, text }) => entry(name, text));
  const faces = Object.values(die).map(({ weight, text }) => entry(`${weight} in 6`, text));
  const news = rounds.filter((each) => each.news.length);
  return [
    ...Object.entries(ingredients).map(([colour, { name, books }]) =>
      chapter(
        [tilePicture(colour), name],
        "",
        books.map((book, index) =>
          entry(books.length > 1 ? `Set ${index + 1}` : "Always", bookTerms(book)),
        ),
      ),
    ),
    chapter(
      ["Round by round"],
      "",
      news.map((each) => entry(`Round ${each.round}`, each.news.join(" "))),
    ),
    chapter(["The bonus die"], glossary["bonus-die"], faces),
    chapter(["Fortune cards"], glossary["fortune-cards"], fortunes),
    chapter(
      ["Test tubes"],
      glossary.tubes,
      tubes.map(({ text }, index) => entry(`Tube ${index + 1}`, text)),
    ),
  ];
}

/**
 * @param {string} name
 * @param {string} text
 */
const entry = (name, text) => h("li", {}, h("strong", {}, `${name}: `), text);

/**
 * @param {(Node | string)[]} title
 * @param {string} opening
 * @param {HTMLElement[]} entries
 */
function chapter(title, opening, entries) {
  const body = [opening && h("p", {}, opening), h("ul", {}, ...entries)];
  return h("details", { class: "chapter" }, h("summary", {}, ...title), ...body);
}
