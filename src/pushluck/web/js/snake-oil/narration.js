/** @import { Gain, OilEvent, OilScene } from "./types.js" */
import { amount, listed, who } from "../ui/words.js";
import { tileName } from "./tile.js";

/** @type {Record<string, (event: any, name: string, scene: OilScene) => string>} */
const SENTENCES = {
  round_started: ({ round, news }) => [`Round ${round}.`, ...news].join(" "),
  tails_counted: ({ tails }, name) => `${name} got a head start of ${amount(tails, "space")}.`,
  placed: ({ tile, space }, name) => `${name} placed ${tileName(tile)} on space ${space}.`,
  returned: ({ tile }, name) => `${name} put ${tileName(tile)} back in the bag.`,
  busted: ({ white, limit }, name) => `${name} went bust: ${white} is over ${limit}.`,
  stood: ({ space }, name) => `${name} stopped at space ${space}.`,
  bought: ({ tile }, name) => `${name} bought ${tileName(tile)}.`,
  gained: (gain, name, { description }) =>
    `${description.sources[gain.source] ?? gain.source}: ${name} got ${gainText(gain)}.`,
};

/**
 * A sentence for each event that is worth one.
 * @param {OilScene} scene
 * @param {OilEvent[]} events
 */
export function narrate(scene, events) {
  return events.flatMap((event) => {
    const name = event.seat === undefined ? "" : who(scene, event.seat);
    return SENTENCES[event.type]?.(event, name, scene) ?? [];
  });
}

/** @param {Gain} gain */
function gainText({ points = 0, rubies = 0, droplet = 0, flask, tiles = [] }) {
  const got = [
    points > 0 && amount(points, "point"),
    rubies > 0 && amount(rubies, "ruby"),
    droplet > 0 && amount(droplet, "droplet step"),
    flask && "a full flask",
    ...tiles.map(tileName),
  ].filter((item) => typeof item === "string");
  return (listed(got) || "nothing") + (rubies < 0 ? ` for ${amount(-rubies, "ruby")}` : "");
}
