/** The round's fortune card, wherever it shows. */
/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene, SeatScene } from "./types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";
import { hat } from "../ui/hats.js";
import { move } from "../ui/motion.js";
import { who } from "../ui/words.js";
import { cardPicture } from "./option-art.js";
import { OWN_MOVES } from "./summary/summary.js";
import { tileRow } from "./tile.js";

const POSTED_MS = 8000;
const UNROLL = [{ translate: "0 -100%", rotate: "-4deg" }, {}];

/** @param {OilScene} scene */
export const cardOf = ({ view, description }) => (view.card ? description.cards[view.card] : null);

/**
 * The card in print.
 * @returns {Part<OilScene>}
 */
function handbill() {
  const [name, when, text] = [h("strong"), h("span"), h("p")];
  const title = h("p", { class: "fortune-title" }, cardPicture(), name, when);
  const el = h("div", { class: "fortune-bill" }, title, text);
  return {
    el,
    update(scene) {
      const card = cardOf(scene);
      if (!card) return;
      setText(name, card.name);
      setText(when, card.instant ? "At once" : "All round");
      setText(text, card.text);
    },
  };
}

/**
 * The card, and any tiles that it had shown.
 * @returns {Part<OilScene>}
 */
export function fortune() {
  const parts = [handbill(), shownTiles()];
  const el = h("div", { class: "fortune" }, ...parts.map((part) => part.el));
  return {
    el,
    update(scene) {
      el.hidden = !scene.view.card;
      for (const part of parts) part.update(scene);
    },
  };
}

/**
 * The tiles that each player has had to show.
 * @returns {Part<OilScene>}
 */
export function shownTiles() {
  const el = h("ul", { class: "shown-tiles", "aria-label": "Tiles shown" });
  const hands = list(el, hand, ({ seat }) => seat);
  return {
    el,
    update(scene) {
      const showing = scene.view.seats.flatMap(({ shown }, seat) =>
        shown.length ? [{ scene, seat }] : [],
      );
      el.hidden = showing.length === 0;
      hands.update(showing);
    },
  };
}

/**
 * @param {SeatScene} first
 * @returns {Part<SeatScene>}
 */
function hand({ scene, seat }) {
  const tiles = tileRow();
  return {
    el: h("li", {}, hat(seat), h("span", { class: "name" }, who(scene, seat)), tiles.el),
    update: ({ scene: { view } }) => tiles.update(view.seats[seat].shown),
  };
}

/**
 * Keeps the card within reach in the header. It shows as much of the card as there is room for.
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function cardButton(sheet) {
  const [name, text] = [h("strong"), h("span")];
  const onclick = () => sheet.open("This round’s card", fortune());
  const attributes = { type: "button", class: "card-button", onclick };
  const el = h("button", attributes, cardPicture(), name, text);
  return {
    el,
    update(scene) {
      const card = cardOf(scene);
      el.hidden = !card;
      if (!card) return;
      setText(name, card.name);
      setText(text, card.text);
      setAttributes(el, { "aria-label": `${card.name}, this round’s card` });
    },
  };
}

/**
 * Posts a card as it is revealed, clear of the board and the bar. It takes no presses, and comes
 * down after a while, or when the player gets on with the round.
 * @returns {Part<OilScene>}
 */
export function billposter() {
  const bill = handbill();
  const el = h("div", { class: "fortune-posted", "aria-hidden": true, hidden: true }, bill.el);
  let timer = 0;
  const takeDown = () => {
    el.hidden = true;
  };
  return {
    el,
    update(scene) {
      const { events, you } = scene;
      if (events.some(({ type }) => type === "card_revealed")) {
        bill.update(scene);
        el.hidden = false;
        move(bill.el, UNROLL, { duration: 450 });
        clearTimeout(timer);
        timer = setTimeout(takeDown, POSTED_MS);
      } else if (events.some(({ type, seat }) => seat === you && OWN_MOVES.includes(type)))
        takeDown();
    },
  };
}
