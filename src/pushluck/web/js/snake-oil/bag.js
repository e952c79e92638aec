/** @import { Part } from "../types.js" */
/** @import { OilScene, SeatScene } from "./types.js" */
import { h, list, setText } from "../ui/dom.js";
import { tilePicture } from "./tile.js";

/**
 * What is left in a player's bag, sorted.
 * @returns {Part<SeatScene>}
 */
export function bag() {
  const heaps = list(h("ul", { class: "bag", "aria-label": "Bag" }), heap, ({ tile }) => tile);
  return {
    el: heaps.el,
    update({ scene, seat }) {
      const counts = scene.view.seats[seat].bag;
      const tiles = Object.values(scene.description.ingredients).flatMap((kind) => kind.tiles);
      heaps.update(
        tiles.filter((tile) => counts[tile]).map((tile) => ({ tile, count: counts[tile] })),
      );
    },
  };
}

/**
 * @param {{tile: string}} first
 * @returns {Part<{tile: string, count: number}>}
 */
function heap({ tile }) {
  const times = h("span");
  return {
    el: h("li", {}, tilePicture(tile), times),
    update: ({ count }) => setText(times, `×${count}`),
  };
}

/**
 * The viewer's own bag. A spectator has none.
 * @returns {Part<OilScene>}
 */
export function ownBag() {
  const { el, update } = bag();
  return {
    el,
    update(scene) {
      if (scene.you !== null) update({ scene, seat: scene.you });
    },
  };
}
