/** The shop's basket is a list of `buy:` actions. The prompt says which go together. */

/** @import { Prompt } from "../../types.js" */
import { amount } from "../../ui/words.js";

/**
 * Why a purchase cannot join the basket, or "" if it can.
 * @param {Prompt} prompt
 * @param {string[]} basket
 * @param {string} action
 * @param {{room: number, left: number}} limits How many tiles fit, and the coins not yet in it.
 */
export function whyNot(prompt, basket, action, { room, left }) {
  if (!prompt.actions.includes(action)) return prompt.blocked[action] ?? "It is not on sale.";
  if (basket.length === 0 || basket.includes(action)) return "";
  if (basket.length >= room) return "Your basket is full.";
  if (basket.every((other) => prompt.details[other].then?.includes(action))) return "";
  const price = costOf(prompt, [action]);
  return price > left ? `${amount(price - left, "coin")} short.` : "One tile of each colour.";
}

/**
 * The basket, less whatever a rival has bought up meanwhile.
 * @param {Prompt} prompt
 * @param {string[]} basket
 */
export function stillOnSale(prompt, basket) {
  return basket.filter((action) => prompt.actions.includes(action));
}

/**
 * @param {Prompt} prompt
 * @param {string[]} basket
 */
export function costOf(prompt, basket) {
  return basket.reduce((sum, action) => sum + (prompt.details[action].coins ?? 0), 0);
}
