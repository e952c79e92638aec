/** What this browser remembers. Where storage is forbidden, it lasts only as long as the page. */

/** @type {Map<string, string | null>} */
const unstored = new Map();

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} area
 */
export function slot(name, area = "localStorage") {
  const key = `pushluck.${name}`;
  return {
    get() {
      if (unstored.has(key)) return unstored.get(key) ?? null;
      try {
        return window[area].getItem(key);
      } catch {
        return null;
      }
    },
    /** @param {string | null} value */
    set(value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, value);
      } catch {
        unstored.set(key, value);
      }
    },
  };
}

export const playerName = slot("name");

/** @param {string} code */
export const seatToken = (code) => slot(`seat.${code}`);

/**
 * Whether this tab chose to watch a table.
 * @param {string} code
 */
export const watching = (code) => slot(`watching.${code}`, "sessionStorage");

/**
 * Whether this tab has just lost its seat at a table, and has yet to say so.
 * @param {string} code
 */
export const unseated = (code) => slot(`unseated.${code}`, "sessionStorage");

/** A key to a seat. We make it ourselves, so that a request sent twice takes one seat. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
