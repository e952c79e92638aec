/** @import { IconName } from "../ui/icons.js" */
/** @import { OilScene } from "./types.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {Record<string, IconName>} */
const SYMBOLS = {
  white: "bomb",
  orange: "gourd",
  green: "leaf",
  blue: "eye",
  red: "flame",
  yellow: "sun",
  purple: "moon",
  black: "feather",
};

/** @param {string} tile Such as `blue-4`. */
export const colourOf = (tile) => tile.split("-")[0];

/** @param {string} tile */
export const tileName = (tile) => tile.replace("-", " ");

/**
 * A tile's picture. Its symbol tells it from the others without the help of colour.
 * @param {string} tile Such as `blue-4`, or a bare colour for the symbol alone.
 */
export function tilePicture(tile) {
  const [colour, value = ""] = tile.split("-");
  const attributes = {
    class: "tile",
    role: "img",
    "aria-label": tileName(tile),
    "data-colour": colour,
  };
  return h("span", attributes, value, icon(SYMBOLS[colour]));
}

/**
 * What a colour does under the books in force.
 * @param {OilScene} scene
 * @param {string} colour
 */
export function effectOf({ view, description }, colour) {
  return description.ingredients[colour].books[(view.options.books[colour] ?? 1) - 1].text;
}
