/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene } from "./types.js" */
import { h, setText } from "../ui/dom.js";
import { still } from "./still.js";

/**
 * Your own still. What differs in the final round is posted on it until your first choice.
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function board(sheet) {
  const mine = still(sheet);
  const news = h("p");
  const poster = h("div", { class: "final-poster" }, h("h2", {}, "Last call at the still"), news);
  const el = h("div", { class: "oil-board" }, mine.el, poster);
  return {
    el,
    update(scene) {
      const { view, you, description } = scene;
      el.hidden = you === null;
      if (you === null) return;
      const { pot, stood } = view.seats[you];
      poster.hidden = view.phase !== "FinalRound" || pot.length > 0 || stood;
      setText(news, description.rounds[view.round - 1].news.join(" "));
      mine.update({ scene, seat: you });
    },
  };
}
