/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene, SeatScene } from "./types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { amount } from "../ui/words.js";
import { bag } from "./bag.js";
import { payout, pot } from "./pot.js";
import { colourOf } from "./tile.js";

/** @type {Record<string, string>} */
const STATES = {
  Draw: "drawing",
  Stand: "stopped",
  Bust: "bust",
  BuyDecision: "buying",
  Sealed: "ready",
  Done: "done",
};

/**
 * Everyone else, live: in brief on a phone, and with their whole pots where there is room.
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function rivals(sheet) {
  const el = h("ul", { class: "frame-rivals", "aria-label": "Rivals" });
  const cards = list(
    el,
    (/** @type {SeatScene} */ first) => rivalCard(sheet, first),
    ({ seat }) => seat,
  );
  return {
    el,
    update(scene) {
      const everyone = scene.view.seats.map((_, seat) => ({ scene, seat }));
      cards.update(everyone.filter(({ seat }) => seat !== scene.you));
    },
  };
}

/**
 * @param {Sheet} sheet
 * @param {SeatScene} first
 * @returns {Part<SeatScene>}
 */
function rivalCard(sheet, { scene: { table }, seat }) {
  const { name } = table.seats[seat];
  const score = h("strong");
  const state = h("span", { class: "rival-state" });
  const bombs = h("span");
  const mini = miniPot();
  const full = pot();
  const summary = h(
    "button",
    { type: "button", class: "rival-summary", onclick: () => sheet.open(name, closeUp(seat)) },
    h("strong", { class: "name" }, name),
    score,
    state,
    h("span", {}, icon("bomb"), bombs),
    mini.el,
  );
  const el = h("li", { class: "rival" }, summary, full.el);
  return {
    el,
    update(data) {
      const player = data.scene.view.seats[seat];
      const { bot, connected } = data.scene.table.seats[seat];
      setText(score, player.score);
      setText(state, bot || connected ? (STATES[player.state] ?? "choosing") : "away");
      setText(bombs, player.white);
      setAttributes(el, { "data-bust": player.bust });
      mini.update(data);
      full.update(data);
    },
  };
}

/**
 * A pot as a strip, with a mark for each tile.
 * @returns {Part<SeatScene>}
 */
function miniPot() {
  const marks = list(
    h("span", { class: "mini-pot" }),
    mark,
    ({ tile, along }) => `${tile} ${along}`,
  );
  return {
    el: marks.el,
    update({ scene: { view, description }, seat }) {
      const spaces = description.track.length;
      marks.update(
        view.seats[seat].pot.map(({ tile, space }) => ({ tile, along: space / spaces })),
      );
    },
  };
}

/** @returns {Part<{tile: string, along: number}>} */
function mark() {
  const el = h("span");
  return {
    el,
    update({ tile, along }) {
      setAttributes(el, { "data-colour": colourOf(tile) });
      el.style.setProperty("--along", String(along));
    },
  };
}

/**
 * All that is public about one rival.
 * @param {number} seat
 * @returns {Part<OilScene>}
 */
function closeUp(seat) {
  const facts = h("p");
  const parts = [pot(), payout(), bag()];
  return {
    el: h("div", { class: "stack" }, facts, ...parts.map((part) => part.el)),
    update(scene) {
      const { score, rubies, flask, white, limit } = scene.view.seats[seat];
      const holdings = `${amount(score, "point")}, ${amount(rubies, "ruby")}`;
      setText(
        facts,
        `${holdings}, flask ${flask ? "full" : "empty"}, cherry bombs ${white}/${limit}.`,
      );
      for (const part of parts) part.update({ scene, seat });
    },
  };
}
