/** @import { Part } from "../../types.js" */
/** @import { OilScene } from "../types.js" */
import { h, setAttributes, setText } from "../../ui/dom.js";
import { amount } from "../../ui/words.js";
import { colourOf, effectOf, tileName, tilePicture } from "../tile.js";

/**
 * @typedef {object} Stock
 * @property {OilScene} scene
 * @property {string} colour
 * @property {string[]} owned Every tile that the shopper has, in bag or pot.
 * @property {(action: string) => {inBasket: boolean, blocked: string, toggle: () => void}} offer
 */

/**
 * One ingredient in the shop: what it does, and a button for each size.
 * @param {Stock} first
 * @returns {Part<Stock>}
 */
export function shelf({ scene: { description }, colour }) {
  const { name, tiles } = description.ingredients[colour];
  const count = h("span", { class: "muted" });
  const effect = h("p", { class: "shelf-effect" });
  const wares = tiles.map(ware);
  return {
    el: h(
      "li",
      { class: "shelf" },
      h("p", { class: "shelf-name" }, h("strong", {}, name), count),
      h("div", { class: "shelf-wares" }, ...wares.map((part) => part.el)),
      effect,
    ),
    update(stock) {
      setText(count, `You own ${stock.owned.filter((tile) => colourOf(tile) === colour).length}`);
      setText(effect, effectOf(stock.scene, colour));
      for (const part of wares) part.update(stock);
    },
  };
}

/**
 * @param {string} tile
 * @returns {Part<Stock>}
 */
function ware(tile) {
  const action = `buy:${tile}`;
  const price = h("span", { class: "price" });
  const el = h(
    "button",
    { type: "button", class: "ware", "data-option": action },
    tilePicture(tile),
    price,
  );
  return {
    el,
    update({ scene: { view }, offer }) {
      const { inBasket, blocked, toggle } = offer(action);
      setText(price, view.prices[tile]);
      setAttributes(el, {
        "aria-label": `${tileName(tile)}, ${amount(view.prices[tile], "coin")}`,
        "aria-pressed": inBasket,
        "aria-disabled": Boolean(blocked),
        title: blocked || null,
      });
      el.onclick = toggle;
    },
  };
}
