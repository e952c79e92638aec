/** @import { Part } from "../../types.js" */
/** @import { OilScene } from "../types.js" */
import { h, setAttributes, setText } from "../../ui/dom.js";
import { amount } from "../../ui/words.js";
import { colourOf, effectOf, tilePicture } from "../tile.js";

/**
 * @typedef {object} Stock
 * @property {OilScene} scene
 * @property {string} colour
 * @property {number} left The coins not yet in the basket.
 * @property {string[]} owned Every tile that the shopper has, in bag or pot.
 * @property {(tile: string) => {inBasket: boolean, blocked: string, toggle: () => void}} offer
 */

/**
 * One ingredient in the shop: a button for each size, on a plank that says what it does.
 * @param {Stock} first
 * @returns {Part<Stock>}
 */
export function shelf({ scene: { description }, colour }) {
  const { name, tiles } = description.ingredients[colour];
  const count = h("span");
  const why = h("span", { class: "shelf-why" });
  const effect = h("p", { class: "shelf-effect" });
  const wares = tiles.map(ware);
  return {
    el: h(
      "li",
      { class: "shelf" },
      h("p", { class: "shelf-name" }, h("strong", {}, name), count, why),
      h("div", { class: "shelf-wares" }, ...wares.map((part) => part.el)),
      effect,
    ),
    update(stock) {
      setText(count, `You own ${stock.owned.filter((tile) => colourOf(tile) === colour).length}`);
      setText(why, excuse(tiles, stock));
      setText(effect, effectOf(stock.scene, colour));
      for (const part of wares) part.update(stock);
    },
  };
}

/**
 * Why the smallest unavailable size is so. A press on any other gives its own reason.
 * @param {string[]} tiles
 * @param {Stock} stock
 */
function excuse(tiles, { scene, left, offer }) {
  const refused = tiles.filter((tile) => offer(tile).blocked);
  if (refused.length === 0 || tiles.some((tile) => offer(tile).inBasket)) return "";
  const [tile] = refused;
  if (refused.length === tiles.length) return offer(tile).blocked;
  const short = scene.view.prices[tile] - left;
  const why = short > 0 ? `${amount(short, "coin")} short.` : offer(tile).blocked;
  return `Size ${tile.split("-")[1]}: ${why}`;
}

/**
 * @param {string} tile
 * @returns {Part<Stock>}
 */
function ware(tile) {
  const price = h("span", { class: "sum-coins" });
  const attributes = { type: "button", class: "ware", "data-option": `buy:${tile}` };
  const el = h(
    "button",
    attributes,
    tilePicture(tile),
    price,
    h("span", { class: "spoken" }, "coins"),
  );
  return {
    el,
    update({ scene: { view }, offer }) {
      const { inBasket, blocked, toggle } = offer(tile);
      setText(price, view.prices[tile]);
      setAttributes(el, {
        "aria-pressed": inBasket,
        "aria-disabled": Boolean(blocked),
        title: blocked || null,
      });
      el.onclick = toggle;
    },
  };
}
