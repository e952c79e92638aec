import { keys } from "./preferences.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  d: '[data-action="draw"]',
  s: '[data-action="stop"]',
  f: '[data-action="flask"]',
  r: '[data-action="roll"]',
  h: '[data-action="hold"]',
  c: ".ask-coach:not([hidden])",
  "?": ".how-to-play",
};

/** @type {Record<string, string>} */
const BAR = { arrowleft: ".action-bar .safe", arrowright: ".action-bar .risky" };

/** Let keys press the buttons of the game on screen, so that both ways share one tap guard. */
export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const frame = document.querySelector(".frame");
    const typing = event.target instanceof Element && event.target.closest("input, select, .modal");
    if (!frame || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key in BAR) frame.querySelector(/** @type {"button"} */ (BAR[key]))?.focus();
    else if (keys.get()) buttonFor(frame, key)?.click();
  });
}

/**
 * @param {Element} frame
 * @param {string} key
 */
function buttonFor(frame, key) {
  if (key in BUTTONS) return frame.querySelector(/** @type {"button"} */ (BUTTONS[key]));
  const open = '[data-option]:not([aria-disabled="true"])';
  const options = [...frame.querySelectorAll(/** @type {"button"} */ (open))];
  const option = options.filter((each) => each.offsetParent)[Number(key) - 1];
  option?.scrollIntoView({ block: "nearest" });
  return option;
}
