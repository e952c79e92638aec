/** @import { Part } from "../types.js" */
/** @import { OilScene } from "./types.js" */
import { h, setAttributes } from "../ui/dom.js";
import { payout, pot } from "./pot.js";

/**
 * Your own pot and what it pays.
 * @returns {Part<OilScene>}
 */
export function board() {
  const parts = [pot(), payout()];
  const el = h("div", { class: "oil-board" }, ...parts.map((part) => part.el));
  return {
    el,
    update(scene) {
      const seat = scene.you;
      el.hidden = seat === null;
      if (seat === null) return;
      setAttributes(el, { "data-bust": scene.view.seats[seat].bust });
      for (const part of parts) part.update({ scene, seat });
    },
  };
}
