/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene } from "../types.js" */
import { HOME } from "../net/routes.js";
import { h, list, setAttributes, setText } from "../ui/dom.js";
import { amount, listed, RECONNECTING, who } from "../ui/words.js";

/** @typedef {{name: string, score: number, won: boolean}} Standing */

/**
 * @param {Session} session
 * @returns {Part}
 */
export function resultScreen(session) {
  const heading = h("h1", { role: "alert" });
  const rows = list(h("ol", { class: "card standings" }), standingRow);
  const note = h("p", { class: "lead" });
  const rematch = h("button", { type: "button", class: "primary" }, "Rematch");
  const buttons = h(
    "div",
    { class: "row" },
    h("a", { class: "button", href: HOME }, "Home"),
    rematch,
  );
  return {
    el: h("div", { class: "page" }, heading, rows.el, buttons, note),
    update(scene) {
      const blocked = whyNoRematch(scene);
      setText(heading, verdict(scene));
      rows.update(standings(scene));
      rows.el.hidden = !scene.table.result;
      setText(note, scene.notice || blocked);
      setAttributes(rematch, { "aria-disabled": Boolean(blocked) });
      rematch.onclick = blocked ? null : () => session.send({ type: "rematch" });
    },
  };
}

/** @param {Scene} scene */
function verdict(scene) {
  const winners = scene.table.result?.winners;
  if (!winners) return "The game was ended early";
  const names = listed(winners.map((seat) => who(scene, seat)));
  if (winners.length > 1) return `${names} share the win!`;
  return winners[0] === scene.you ? "You win!" : `${names} wins!`;
}

/**
 * @param {Scene} scene
 * @returns {Standing[]}
 */
function standings({ table: { result, seats } }) {
  if (!result) return [];
  return result.scores
    .map((score, seat) => ({ name: seats[seat].name, score, won: result.winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
}

/** @returns {Part<Standing>} */
function standingRow() {
  const label = h("span", { class: "name" });
  const points = h("span");
  const el = h("li", {}, label, points);
  return {
    el,
    update({ name, score, won }) {
      setText(label, name);
      setText(points, amount(score, "point"));
      setAttributes(el, { "data-won": won });
    },
  };
}

/** @param {Scene} scene */
function whyNoRematch({ table, you, online }) {
  if (!online) return RECONNECTING;
  if (table.host === null) return "The host has left.";
  return you === table.host
    ? ""
    : `${table.seats[table.host].name} can call a rematch. Stay to be in it.`;
}
