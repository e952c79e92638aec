/** @import { Part } from "../types.js" */
/** @import { PigScene } from "./types.js" */
import { h, setAttributes, setText } from "../ui/dom.js";
import { who } from "../ui/words.js";
import { narrate } from "./narration.js";

/** The cells of a three by three grid that each face fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * The die and the turn's rolls. A turn that has ended stays up until the next roll.
 * @returns {Part<PigScene>}
 */
export function dieTray() {
  const pips = Array.from({ length: 9 }, () => h("span"));
  const die = h("div", { class: "die", role: "img" }, ...pips);
  const caption = h("strong");
  const sum = h("span", { class: "die-rolls" });
  return {
    el: h("div", { class: "die-tray" }, die, h("p", {}, caption, sum)),
    update(scene) {
      const { view } = scene;
      const ended = view.rolls.length ? null : view.last_turn;
      const rolls = ended?.rolls ?? view.rolls;
      const face = rolls.at(-1) ?? 0;
      for (const [cell, pip] of pips.entries())
        pip.classList.toggle("pip", PIPS[face].includes(cell));
      setAttributes(die, {
        "aria-label": face ? `The die shows ${face}` : "The die, not yet rolled",
        "data-lost": ended?.how === "lost",
      });
      const running = `${who(scene, view.current)}: ${view.turn_total} this turn`;
      setText(caption, ended ? narrate(scene, ended) : running);
      setText(sum, rolls.join(" · "));
    },
  };
}
