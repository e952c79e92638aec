/** @import { PigEvent, PigScene } from "./types.js" */
import { amount, who } from "../ui/words.js";

/**
 * An event as a sentence.
 * @param {PigScene} scene
 * @param {PigEvent} event
 */
export function narrate(scene, event) {
  const name = who(scene, event.seat);
  if (event.type === "rolled") return `${name} rolled a ${event.face}.`;
  const points = amount(event.points, "point");
  if (event.how !== "lost") return `${name} banked ${points}.`;
  return `${name} rolled a ${event.rolls.at(-1)} and lost ${event.points ? points : "the turn"}.`;
}
