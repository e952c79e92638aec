/** @import { Session } from "../../net/session.js" */
/** @import { OilScene } from "../types.js" */
import { h, setText } from "../../ui/dom.js";
import { picker } from "../../ui/picker.js";
import { amount } from "../../ui/words.js";
import { colourOf, effectOf, tilePicture } from "../tile.js";
import { factsOf } from "./fallback.js";
import { peephole } from "./pictures.js";

/**
 * The tiles that a blue shows, each with where it would land and what it would do.
 * @param {Session} session
 */
export function peekPanel(session) {
  const title = h("h2");
  return picker(session, {
    heading: {
      el: h("div", { class: "picker-heading" }, peephole(), title),
      update: ({ view }) =>
        setText(title, `${amount(view.peek.length, "tile")}, for your eyes only`),
    },
    picture: ({ detail }) => (detail.tile ? tilePicture(detail.tile) : undefined),
    facts({ detail, scene }) {
      const { view } = /** @type {OilScene} */ (scene);
      // Twins are one option, which would otherwise look like a tile gone missing.
      const copies = view.peek.filter((seen) => seen === detail.tile).length;
      return [copies > 1 ? `${copies} seen` : "", ...factsOf(detail)];
    },
    explain: ({ note = "", tile, busts }, scene) =>
      tile && !busts ? effectOf(scene, colourOf(tile)) : note,
  });
}
