/** The parts of index.html that outlast every screen. */

/** @param {HTMLElement} screen */
export function showScreen(screen) {
  document.getElementById("app")?.replaceChildren(screen);
}

/** @param {string[]} parts Most urgent first. Empty ones are left out. */
export function setTitle(...parts) {
  const title = [...parts, "pushluck"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

/**
 * Have a screen reader say this.
 * @param {string} text
 */
export function announce(text) {
  if (text) document.getElementById("announcer")?.replaceChildren(text);
}
