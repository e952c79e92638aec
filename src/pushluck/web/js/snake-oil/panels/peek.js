/** @import { Session } from "../../net/session.js" */
import { picker } from "../../ui/picker.js";
import { colourOf, effectOf, tilePicture } from "../tile.js";

/**
 * The tiles that a blue shows, each with where it would land and what it would do.
 * @param {Session} session
 */
export function peekPanel(session) {
  return picker(session, {
    picture: ({ detail }) => (detail.tile ? tilePicture(detail.tile) : undefined),
    explain: ({ note = "", tile, busts }, scene) =>
      tile && !busts ? `${note} ${effectOf(scene, colourOf(tile))}` : note,
  });
}
