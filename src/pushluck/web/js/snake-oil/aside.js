/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene } from "./types.js" */
import { h } from "../ui/dom.js";
import { ownBag } from "./bag.js";
import { log } from "./log.js";

/**
 * The column beside the board on a wide screen.
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function aside(sheet) {
  const [contents, story] = [ownBag(sheet), log()];
  const sections = [h("h2", {}, "Your bag"), contents.el, h("h2", {}, "Log"), story.el];
  return {
    el: h("aside", { class: "frame-aside oil-aside" }, ...sections),
    update(scene) {
      contents.update(scene);
      story.update(scene);
    },
  };
}
