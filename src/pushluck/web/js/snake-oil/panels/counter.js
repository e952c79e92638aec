/** @import { Part } from "../../types.js" */
import { h, list, setAttributes, setText } from "../../ui/dom.js";
import { amount } from "../../ui/words.js";
import { tileName, tilePicture } from "../tile.js";
import { wheel } from "./pictures.js";

/** @typedef {{tile?: string, putBack?: () => void}} Slot Paid for, if it cannot be put back. */

/**
 * The foot of the wagon: the basket's slots, and the coins that they leave.
 * @returns {Part<{slots: Slot[], left: number}>}
 */
export function counter() {
  const slots = list(h("div", { class: "basket-slots" }), slotButton);
  const purse = h("strong", { class: "basket-coins", role: "status" });
  const basket = h("div", { class: "basket", role: "group", "aria-label": "Basket" }, slots.el);
  return {
    el: h("div", { class: "counter" }, wheel(), basket, purse, wheel()),
    update({ slots: contents, left }) {
      slots.update(contents);
      setText(purse, `${amount(left, "coin")} left`);
    },
  };
}

/** @returns {Part<Slot>} */
function slotButton() {
  /** @type {string | undefined} */
  let shown;
  const el = h("button", { type: "button", class: "basket-slot" });
  return {
    el,
    update({ tile, putBack }) {
      if (tile !== shown) el.replaceChildren(tile ? tilePicture(tile) : "");
      shown = tile;
      const label = tile && `${putBack ? "Put back" : "Bought"} ${tileName(tile)}`;
      setAttributes(el, { "aria-label": label ?? "Empty slot", "aria-disabled": !putBack });
      el.onclick = putBack ?? null;
    },
  };
}
