/** The shop's basket is a list of `buy:` actions. The prompt says which go together. */

/** @import { Prompt } from "../../types.js" */

/**
 * Why a purchase cannot join the basket, or "" if it can.
 * @param {Prompt} prompt
 * @param {string[]} basket
 * @param {string} action
 */
export function whyNot(prompt, basket, action) {
  if (!prompt.actions.includes(action)) return prompt.blocked[action] ?? "It is not on sale.";
  if (basket.length === 0 || basket.includes(action)) return "";
  if (basket.length > 1) return "Your basket is full. Tap a tile in it to put it back.";
  if (prompt.details[basket[0]].then?.includes(action)) return "";
  return "It does not go with your basket: same colour, or too few coins left.";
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
