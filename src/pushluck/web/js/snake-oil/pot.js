/** @import { Part } from "../types.js" */
/** @import { Coil } from "./coil.js" */
/** @import { Seat, SeatScene } from "./types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { amount } from "../ui/words.js";
import { locate } from "./coil.js";
import { colourOf, tilePicture } from "./tile.js";

const NEARBY = 6;

/** @typedef {{space: number, ruby: boolean, player: Seat, ring: number, coil: Coil}} SpaceScene */

/**
 * The space that the ring marks.
 * @param {SeatScene} data
 */
export function scoringSpace({ scene, seat }) {
  return scene.view.seats[seat].position + scene.description.scoring_offset;
}

/**
 * The spaces along a coil, with droplet, head start, tiles and ring. A screen reader gets a list
 * of the droplet, the start and the tiles.
 * @returns {Part<SeatScene & {coil: Coil}>}
 */
export function pot() {
  const spaces = list(h("ol", { class: "pot", "aria-label": "Pot" }), trackSpace);
  return {
    el: spaces.el,
    update({ scene, seat, coil }) {
      const shared = { player: scene.view.seats[seat], ring: scoringSpace({ scene, seat }), coil };
      spaces.update(scene.description.track.map(({ ruby }, space) => ({ space, ruby, ...shared })));
    },
  };
}

/**
 * @param {SpaceScene} first
 * @returns {Part<SpaceScene>}
 */
function trackSpace({ space, ruby }) {
  const number = h("span", { class: "space-number", "aria-hidden": true }, String(space));
  const holder = h("span", { class: "space-holder" });
  const words = h("span", { class: "spoken" });
  const gem = ruby ? icon("ruby") : "";
  const el = h("li", { class: "space", "data-space": space }, number, gem, holder, words);
  let held = "";
  /** @type {Coil | undefined} */
  let laidOn;
  return {
    el,
    update({ player, ring, coil }) {
      if (coil !== laidOn) {
        const { x, y } = locate(coil, space);
        el.style.setProperty("--x", String(x));
        el.style.setProperty("--y", String(y));
        laidOn = coil;
      }
      const tile = player.pot.find((placed) => placed.space === space)?.tile;
      const marker = markerOn(space, player);
      const holds = tile ?? marker ?? "";
      if (holds !== held)
        holder.replaceChildren(tile ? tilePicture(tile) : marker ? icon(marker) : "");
      held = holds;
      const subject = tile ? " " : marker === "droplet" ? "Droplet " : "Head start ends ";
      const told = Boolean(tile) || marker === "droplet" || space === player.start;
      setText(words, told ? `${subject}on space ${space}` : "");
      setAttributes(el, {
        "aria-hidden": !told,
        "data-holds": holds || null,
        "data-passed": space < ring,
        "data-scoring": space === ring,
        "data-near": space >= ring && space < ring + NEARBY,
        "data-guilty": player.bust && space === lastWhite(player)?.space,
      });
    },
  };
}

/**
 * The tile that bust a pot. Reds from the reserve may have followed it.
 * @param {Seat} player
 */
const lastWhite = ({ pot }) => pot.filter(({ tile }) => colourOf(tile) === "white").at(-1);

/**
 * @param {number} space
 * @param {Seat} player
 */
function markerOn(space, { droplet, start }) {
  // A droplet that moves on after the brew may be ahead of this round's start.
  if (space === Math.min(droplet, start)) return "droplet";
  return space > droplet && space <= start ? "tail" : undefined;
}

/**
 * What the ringed space pays, in large type.
 * @returns {Part<SeatScene>}
 */
export function payout() {
  const where = h("span", { class: "payout-space" });
  const [coins, points] = [sum("coin", "coin"), sum("star", "point")];
  const ruby = h("span", { class: "payout-ruby", role: "img" }, icon("ruby"));
  setAttributes(ruby, { "aria-label": "and a ruby" });
  const sums = h("span", { class: "payout-sums" }, coins.el, " ", points.el, ruby);
  return {
    el: h("span", { class: "payout" }, where, " ", sums),
    update(data) {
      const space = scoringSpace(data);
      const pays = data.scene.description.track[space];
      const { bust, shielded } = data.scene.view.seats[data.seat];
      setText(where, bust && !shielded ? `Bust on space ${space}` : `Space ${space} pays`);
      coins.update(pays.coins);
      points.update(pays.points);
      ruby.hidden = !pays.ruby;
    },
  };
}

/**
 * @param {"coin" | "star"} symbol
 * @param {string} noun
 * @returns {Part<number>}
 */
function sum(symbol, noun) {
  const figure = h("strong");
  const unit = h("span", { class: "payout-unit" });
  return {
    el: h("span", { class: "payout-sum" }, icon(symbol), figure, " ", unit),
    update(count) {
      setText(figure, count);
      setText(unit, amount(count, noun).split(" ")[1]);
    },
  };
}
