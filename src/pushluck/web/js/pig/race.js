/** @import { Part } from "../types.js" */
/** @import { PigScene } from "./types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";

/**
 * A lane for each player: the banked score solid, the turn total hatched.
 * @returns {Part<PigScene>}
 */
export function race() {
  const lanes = list(h("ol", { class: "race", "aria-label": "Scores", tabindex: 0 }), lane);
  return {
    el: lanes.el,
    update: (scene) => lanes.update(scene.view.seats.map((_, seat) => ({ scene, seat }))),
  };
}

/** @returns {Part<{scene: PigScene, seat: number}>} */
function lane() {
  const name = h("span", { class: "name" });
  const score = h("strong");
  const track = h(
    "div",
    { class: "lane-track" },
    h("span", { class: "lane-banked" }),
    h("span", { class: "lane-risked" }),
  );
  const el = h("li", { class: "lane" }, name, score, track);
  return {
    el,
    update({ scene: { table, view, you }, seat }) {
      const banked = view.seats[seat].score;
      const risked = seat === view.current ? view.turn_total : 0;
      setText(name, table.seats[seat].name + (seat === you ? " (you)" : ""));
      setText(score, risked ? `${banked} + ${risked}` : banked);
      setAttributes(el, { "aria-current": seat === view.current });
      track.style.setProperty("--banked", String(banked / view.target));
      track.style.setProperty("--risked", String(risked / view.target));
    },
  };
}
