/** @import { Session } from "../../net/session.js" */
/** @import { Detail } from "../../types.js" */
import { h } from "../../ui/dom.js";
import { picker } from "../../ui/picker.js";
import { tilePicture } from "../tile.js";
import { coins, points, rubies, space } from "./amounts.js";

/**
 * Asks any kind of prompt that has no panel of its own, from its details alone.
 * @param {Session} session
 */
export function fallbackPanel(session) {
  return picker(session, {
    picture: ({ detail }) => (detail.tile ? tilePicture(detail.tile) : undefined),
    facts: ({ detail }) => factsOf(detail),
  });
}

/**
 * A badge for each amount that a detail gives.
 * @param {Detail} detail
 */
export function factsOf(detail) {
  return [
    detail.space !== undefined && space(detail.space),
    detail.coins !== undefined && coins(detail.coins),
    detail.points !== undefined && points(detail.points),
    detail.rubies && rubies(detail.rubies),
    detail.busts && h("span", { class: "bust-stamp" }, "Bust"),
  ].filter((fact) => typeof fact === "object");
}
