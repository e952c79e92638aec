/** @import { Session } from "../net/session.js" */
/** @import { Part } from "../types.js" */
import { HOME } from "../net/routes.js";
import { h, setText } from "./dom.js";

/**
 * The ways out of a game in play.
 * @param {Session} session
 * @returns {Part}
 */
export function gameMenu(session) {
  const about = h("p");
  const home = h("a", { class: "button", href: HOME }, "Home");
  const leave = h("button", { type: "button", onclick: session.leave }, "Leave my seat to a bot");
  const end = h("button", { type: "button", onclick: endGame }, "End the game for everyone");

  function endGame() {
    if (confirm("End this game now, with no result?")) session.send({ type: "end" });
  }

  return {
    el: h("div", { class: "stack" }, about, home, leave, end),
    update({ table, you, description }) {
      setText(about, `${description.title} at table ${table.code}.`);
      leave.hidden = you === null;
      end.hidden = you === null || you !== table.host;
    },
  };
}
