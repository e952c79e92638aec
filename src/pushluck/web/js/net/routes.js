/** The app's addresses. All are relative to `<base>`, so that a proxy can add a prefix. */

export const HOME = "./";

/** @param {string} code */
export function tablePath(code) {
  return `t/${encodeURIComponent(code)}`;
}

/** The table that this page's address names, if any. */
export function codeInAddress() {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  return /^t\/([^/]+)/.exec(path)?.[1].toUpperCase();
}

/** Whether this page's address is a review's: `t/CODE#review`, or `#review=ID` for a file. */
export const reviewInAddress = () => /^#review(=|$)/.test(location.hash);
