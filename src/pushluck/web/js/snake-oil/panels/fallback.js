/** @import { Session } from "../../net/session.js" */
import { picker } from "../../ui/picker.js";
import { tilePicture } from "../tile.js";

/**
 * Asks any kind of prompt that has no panel of its own, from its details alone.
 * @param {Session} session
 */
export function fallbackPanel(session) {
  return picker(session, {
    picture: ({ detail }) => (detail.tile ? tilePicture(detail.tile) : undefined),
  });
}
