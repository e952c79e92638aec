/** @import { Description } from "../types.js" */

import { h } from "../ui/dom.js";
import { nameField, requests } from "../ui/form.js";
import { openSettings } from "../ui/settings.js";
import { codeForm } from "./home/code-form.js";
import { gameCard } from "./home/game-card.js";
import { tableHistory } from "./home/history.js";
import { openRecord } from "./home/open-record.js";
import { wagon } from "./home/wagon.js";

/** @param {Record<string, Description>} descriptions */
export function homeScreen(descriptions) {
  const name = nameField();
  const opening = requests();
  const { resume, past } = tableHistory(descriptions);
  const settings = h("button", { type: "button", onclick: () => openSettings() }, "Settings");
  const cards = Object.entries(descriptions).map(([game, description]) =>
    gameCard(game, description, name, opening),
  );
  return h(
    "div",
    { class: "page home", "data-screen": "home" },
    h("header", { class: "masthead" }, wagon(), h("h1", {}, "pushluck")),
    h("p", { class: "ruled" }, "Step right up. One more go can’t hurt."),
    resume,
    h("div", { class: "you" }, h("div", { class: "field-row" }, name.el, settings), opening.el),
    h("div", { class: "game-cards" }, ...cards),
    codeForm(),
    openRecord(),
    past,
  );
}
