/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene } from "./types.js" */
import { h, setText } from "../ui/dom.js";
import { bench } from "./bench.js";
import { shownTiles } from "./fortune.js";
import { still } from "./still.js";

/**
 * Your own still and bench. Tiles that a card had shown, and what differs in the final round, are
 * posted on it until your first choice.
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function board(sheet) {
  const mine = still(sheet);
  const news = h("p");
  const poster = h("div", { class: "final-poster" }, h("h2", {}, "Last call at the still"), news);
  const [kit, hands] = [bench(sheet), shownTiles()];
  const showing = h("div", { class: "shown-poster" }, h("h2", {}, "Shown from the bags"), hands.el);
  const posters = h("div", { class: "posters" }, showing, poster);
  const el = h("div", { class: "oil-board" }, mine.el, kit.el, posters);
  return {
    el,
    update(scene) {
      const { view, you, description } = scene;
      el.hidden = you === null;
      if (you === null) return;
      const { pot, stood } = view.seats[you];
      const begun = pot.length > 0 || stood;
      hands.update(scene);
      showing.hidden = begun || hands.el.hidden;
      poster.hidden = begun || view.phase !== "FinalRound";
      kit.update({ scene, seat: you });
      setText(news, description.rounds[view.round - 1].news.join(" "));
      mine.update({ scene, seat: you });
    },
  };
}
