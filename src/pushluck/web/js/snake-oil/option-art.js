/** Pictures for the fortune cards, the test tubes and the shield. */
import { picture } from "../ui/art.js";

const LINE = 'stroke="var(--outline)" stroke-width="1.5" stroke-linejoin="round"';
const GLASS = "M3 3h10v27a5 5 0 0 1-10 0z";

export const cardPicture = picture(
  "card-picture",
  "0 0 36 40",
  `<rect ${LINE} fill="var(--brass)" x="4" y="5" width="22" height="31" rx="3" transform="rotate(-10 15 20)"/>
  <g transform="rotate(7 21 20)"><rect ${LINE} fill="var(--cream)" x="9" y="3" width="24" height="34" rx="3"/>
  <path fill="var(--red-fill)" d="M14 32l2-6h10l2 6z"/>
  <circle ${LINE} fill="var(--water-fill)" cx="21" cy="18" r="8"/>
  <path fill="var(--cream)" d="m21 12 1.5 4.5L27 18l-4.5 1.5L21 24l-1.5-4.5L15 18l4.5-1.5z"/></g>`,
);

export const tubePicture = picture(
  "tube-picture",
  "0 0 16 37",
  `<path fill="var(--card)" d="${GLASS}"/>
  <path class="tube-contents" fill="var(--green)" d="M3 13q2.5-2 5 0t5 0v17a5 5 0 0 1-10 0z"/>
  <path fill="var(--card)" d="M7 26a1.4 1.4 0 1 0 .01 0zM9.5 19a1 1 0 1 0 .01 0z"/>
  <path fill="none" stroke="var(--ink)" stroke-width="1.6" stroke-linecap="round" d="${GLASS}M1 3h14"/>`,
);

export const shieldPicture = picture(
  "shield-picture",
  "0 0 20 22",
  `<path fill="var(--water)" d="M10 0q4 3 9 3c0 9-2 15-9 19C3 18 1 12 1 3q5 0 9-3z"/>
  <path fill="var(--paper)" d="M10 3.5q3 1.7 6.3 2C16 12 14.5 16 10 19z"/>`,
);
