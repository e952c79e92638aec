import { HOME } from "../net/routes.js";
import { h } from "../ui/dom.js";

/**
 * A dead end, with the way back.
 * @param {string} message
 */
export function problemScreen(message) {
  return h(
    "div",
    { class: "page", "data-screen": "problem" },
    h("h1", {}, "The wagon has moved on"),
    h("p", { class: "lead", role: "alert" }, message),
    h("a", { class: "button primary", href: HOME }, "Home"),
  );
}
