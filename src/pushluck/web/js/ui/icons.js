const SVG = "http://www.w3.org/2000/svg";

/** Each icon is one path on a 24 by 24 grid, filled even-odd. */
const PATHS = {
  bomb: "M10 7a8 8 0 1 0 .01 0zM14 6l4-4 1.5 1.5L22 2l1 2-4 2-2 3z",
  gourd: "M11 1h3l-1 3a4 4 0 0 1 2.5 6.3 7 7 0 1 1-7 0A4 4 0 0 1 11 4z",
  leaf: "M22 2C9 2 3 8 5 17l-3 4 1.5 1L7 19c10 2 15-5 15-17zM8 16l8-9-6 10z",
  eye: "M0 12Q12-3 24 12 12 27 0 12zM12 7a5 5 0 1 0 .01 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  flame: "M12 0c1 6 8 8 8 15a8 8 0 0 1-16 0c0-3 1-5 3-7 0 2 1 3 2 4 0-5 0-8 3-12z",
  sun: "M12 6.5a5.5 5.5 0 1 0 .01 0zM12 0l2 5h-4zM12 24l2-5h-4zM0 12l5 2v-4zM24 12l-5 2v-4zM3 3l5.5 2.5-3 3zM21 3l-5.5 2.5 3 3zM3 21l5.5-2.5-3-3zM21 21l-5.5-2.5 3-3z",
  moon: "M13 1a11 11 0 1 0 10 15A10 10 0 0 1 13 1z",
  feather: "M22 1C11 2 6 9 6 16l-4 6 1.5 1L8 18l7-2-3-2 7-2-3-2 5-3z",
  ruby: "M6 3h12l5 7-11 12L1 10z",
  droplet: "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z",
  tail: "M1 18c7 2 7-3 8-7 2-8 11-9 14-3-4-3-9-2-10 4s-4 12-12 10z",
  flask: "M8 1h8v2h-1v6l7 11q1 3-2 3H4q-3 0-2-3L9 9V3H8zM11 3v7l-2 3h6l-2-3V3z",
  bag: "M7 8a5 6 0 0 1 10 0h4l2 14H1L3 8zM9 8h6a3 4 0 0 0-6 0zM10 12v3h4v-3z",
  menu: "M3 5h18v2H3zM3 11h18v2H3zM3 17h18v2H3z",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decoration in the colour and size of the text around it.
 * @param {IconName} name
 */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
