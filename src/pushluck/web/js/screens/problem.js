import { HOME } from "../net/routes.js";
import { h } from "../ui/dom.js";
import { wagon } from "./home/wagon.js";

/**
 * A dead end, with the way back.
 * @param {string} message
 */
export function problemScreen(message) {
  const sign = h("span", { "aria-hidden": true }, "So long!");
  return h(
    "div",
    { class: "page problem", "data-screen": "problem" },
    h("div", { class: "masthead" }, wagon(), sign),
    h("h1", {}, "The wagon has moved on"),
    h("p", { class: "lead", role: "alert" }, message),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", onclick: () => location.reload() }, "Try again"),
      h("a", { class: "button primary", href: HOME }, "Home"),
    ),
  );
}
