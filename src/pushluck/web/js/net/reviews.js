/** @import { Review } from "../review/types.js" */
/** @import { Prompt } from "../types.js" */
import { request, tableRoute } from "./api.js";

/** @param {string} id */
const reviewRoute = (id) => `reviews/${encodeURIComponent(id)}`;

/**
 * Have a finished table reviewed.
 * @param {string} code
 * @returns {Promise<string>} The review's id.
 */
export async function reviewTable(code) {
  return (await request(`${tableRoute(code)}/review`, new Blob())).id;
}

/**
 * Have a record file reviewed.
 * @param {Blob} file
 * @returns {Promise<string>} The review's id.
 */
export async function reviewRecord(file) {
  return (await request("reviews", file)).id;
}

/**
 * @param {string} id
 * @returns {Promise<{progress: number, review: Review | null}>}
 */
export const getReview = (id) => request(reviewRoute(id));

/**
 * What a seat saw before a moment.
 * @param {string} id
 * @param {number} at
 * @param {number} seat
 * @returns {Promise<{view: unknown, prompt: Prompt | null}>}
 */
export const getPosition = (id, at, seat) =>
  request(`${reviewRoute(id)}/moments/${at}?seat=${seat}`);

/** @param {string} id */
export const recordPath = (id) => `api/${reviewRoute(id)}/record`;
