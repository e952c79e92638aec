/** @import { Part } from "../types.js" */
/** @import { OilScene } from "./types.js" */
import { h, list, setText } from "../ui/dom.js";
import { ownBag } from "./bag.js";
import { effectOf, tilePicture } from "./tile.js";

/**
 * Your bag, and what each ingredient does.
 * @returns {Part<OilScene>}
 */
export function reference() {
  const contents = ownBag();
  const rules = list(h("ul", { class: "ingredients" }), ingredient);
  return {
    el: h("div", { class: "stack" }, contents.el, h("h2", {}, "Ingredients"), rules.el),
    update(scene) {
      contents.update(scene);
      rules.update(Object.keys(scene.description.ingredients).map((colour) => ({ scene, colour })));
    },
  };
}

/**
 * @param {{scene: OilScene, colour: string}} first
 * @returns {Part<{scene: OilScene, colour: string}>}
 */
function ingredient({ scene: { description }, colour }) {
  const name = h("strong", {}, `${description.ingredients[colour].name}. `);
  const effect = h("span");
  return {
    el: h("li", {}, tilePicture(colour), h("p", {}, name, effect)),
    update: ({ scene }) => setText(effect, effectOf(scene, colour)),
  };
}
