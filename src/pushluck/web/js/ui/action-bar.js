/** @import { Session } from "../net/session.js" */
/** @import { Bar, Part } from "../types.js" */
import { choiceButton } from "./choice-button.js";
import { h } from "./dom.js";

/**
 * The same two buttons all game long: safe on the left, risky on the right.
 * @param {Session} session
 * @returns {Part<Bar>}
 */
export function actionBar(session) {
  const safe = choiceButton(session, "safe");
  const risky = choiceButton(session, "risky");
  return {
    el: h("div", { class: "action-bar" }, safe.el, risky.el),
    update([left, right]) {
      safe.update(left);
      risky.update(right);
    },
  };
}
