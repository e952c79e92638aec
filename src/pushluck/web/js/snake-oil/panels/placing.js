/** @import { Session } from "../../net/session.js" */
import { h } from "../../ui/dom.js";
import { picker } from "../../ui/picker.js";
import { carpetBag } from "../still-art.js";
import { tilePicture } from "../tile.js";
import { askerHeading } from "./asker.js";
import { factsOf } from "./fallback.js";

/**
 * Tiles that may still join a finished brew, each with what the pot would then pay.
 * @param {Session} session
 */
export function placingPanel(session) {
  return picker(session, {
    heading: askerHeading(),
    picture({ action, detail: { tile = "" } }) {
      const home = action.startsWith("return:") ? carpetBag() : "";
      return h("span", { class: "deal" }, tilePicture(tile), home);
    },
    facts: ({ detail }) => factsOf(detail),
    explain: ({ space, note = "" }) =>
      space === undefined ? note : `Your pot would score on space ${space}.`,
  });
}
