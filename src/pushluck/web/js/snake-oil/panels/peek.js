/** @import { Session } from "../../net/session.js" */
/** @import { OilScene } from "../types.js" */
import { picker } from "../../ui/picker.js";
import { colourOf, effectOf, tilePicture } from "../tile.js";

/**
 * The tiles that a blue shows, each with where it would land and what it would do.
 * @param {Session} session
 */
export function peekPanel(session) {
  return picker(session, {
    picture: ({ detail }) => (detail.tile ? tilePicture(detail.tile) : undefined),
    explain({ note = "", tile, busts }, /** @type {OilScene} */ scene) {
      if (!tile) return note;
      // Twins are one option, which would otherwise look like a tile gone missing.
      const copies = scene.view.peek.filter((seen) => seen === tile).length;
      const twins = copies > 1 ? `You see ${copies} of these.` : "";
      return [twins, note, !busts && effectOf(scene, colourOf(tile))].filter(Boolean).join(" ");
    },
  });
}
