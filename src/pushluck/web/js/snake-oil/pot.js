/** @import { Part } from "../types.js" */
/** @import { Seat, SeatScene } from "./types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { amount } from "../ui/words.js";
import { tilePicture } from "./tile.js";

const COLUMNS = 9;
const NEARBY = 6;

/**
 * The space that the ring marks.
 * @param {Seat} seat
 */
export const scoringSpace = (seat) => seat.position + 1;

/**
 * A player's pot: the track winding to and fro, with droplet, head start, tiles and ring.
 * @returns {Part<SeatScene>}
 */
export function pot() {
  const spaces = list(h("ol", { class: "pot", "aria-label": "Pot" }), trackSpace);
  return {
    el: spaces.el,
    update({ scene, seat }) {
      const player = scene.view.seats[seat];
      spaces.update(scene.description.track.map(({ ruby }, space) => ({ space, ruby, player })));
    },
  };
}

/**
 * @param {{space: number, ruby: boolean}} first
 * @returns {Part<{space: number, ruby: boolean, player: Seat}>}
 */
function trackSpace({ space, ruby }) {
  const row = Math.floor(space / COLUMNS);
  const along = space % COLUMNS;
  const number = h("span", { class: "space-number", "aria-hidden": true }, String(space));
  const holder = h("span", { class: "space-holder" });
  const attributes = { class: "space", "data-space": space, "data-bend": along === COLUMNS - 1 };
  const el = h("li", attributes, number, ruby ? icon("ruby") : "", holder);
  el.style.setProperty("grid-area", `${row + 1} / ${row % 2 ? COLUMNS - along : along + 1}`);
  let held = "";
  return {
    el,
    update({ player }) {
      const tile = player.pot.find((placed) => placed.space === space)?.tile;
      const marker = markerOn(space, player);
      const holds = tile ?? marker ?? "";
      if (holds !== held)
        holder.replaceChildren(tile ? tilePicture(tile) : marker ? icon(marker) : "");
      held = holds;
      const ahead = space - scoringSpace(player);
      setAttributes(el, {
        "aria-hidden": !tile,
        "data-holds": holds || null,
        "data-passed": ahead < 0,
        "data-scoring": ahead === 0,
        "data-near": ahead >= 0 && ahead < NEARBY,
      });
    },
  };
}

/**
 * @param {number} space
 * @param {Seat} player
 */
function markerOn(space, { droplet, start, position }) {
  // A droplet that moves on after the brew may be ahead of this round's start.
  if (space === droplet && space <= position) return "droplet";
  return space > droplet && space <= start ? "tail" : undefined;
}

/**
 * What the ringed space pays, in large type.
 * @returns {Part<SeatScene>}
 */
export function payout() {
  const where = h("span", { class: "muted" });
  const coins = h("strong");
  const points = h("strong");
  const ruby = h("span", { role: "img", "aria-label": "and a ruby" }, icon("ruby"));
  return {
    el: h("p", { class: "payout" }, where, coins, points, ruby),
    update({ scene, seat }) {
      const space = scoringSpace(scene.view.seats[seat]);
      const pays = scene.description.track[space];
      setText(where, `Space ${space} pays`);
      setText(coins, amount(pays.coins, "coin"));
      setText(points, amount(pays.points, "point"));
      ruby.classList.toggle("unseen", !pays.ruby);
    },
  };
}
