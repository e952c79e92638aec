import { h } from "../ui/dom.js";

/**
 * A lesson's picture: rows of game pieces, with a caption that says the same in words.
 * @param {string} caption
 * @param {(Node | string)[][]} rows
 */
export function figure(caption, ...rows) {
  const drawn = rows.map((row) => h("div", { class: "figure-row", "aria-hidden": true }, ...row));
  return h("figure", { class: "lesson-figure" }, ...drawn, h("figcaption", {}, caption));
}

/**
 * A verdict stamped beside an example.
 * @param {string} text
 * @param {"good" | "bad"} tone
 */
export const stamp = (text, tone) => h("span", { class: "lesson-stamp", "data-tone": tone }, text);
