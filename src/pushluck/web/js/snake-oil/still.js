/** @import { Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { Coil } from "./coil.js" */
/** @import { SeatScene } from "./types.js" */
import { h, setAttributes } from "../ui/dom.js";
import { still as motionless } from "../ui/motion.js";
import { coilPicture, locate, wind } from "./coil.js";
import { payout, pot } from "./pot.js";
import { explain, PAY_TOPICS, POT_TOPICS } from "./reference.js";
import { boiler } from "./still-art.js";
import { colourOf } from "./tile.js";

/** Until the still has been measured. */
const SMALL_PHONE = { width: 360, height: 280 };

/**
 * A player's still: the boiler, the pay and the coil, wound to fill the box that styles give it.
 * @param {Sheet} [sheet] With one, a press on any part of it opens that part's rule.
 * @returns {Part<SeatScene>}
 */
export function still(sheet) {
  /** @type {SeatScene | undefined} */
  let shown;
  /** @type {Coil | undefined} */
  let coil;
  let box = SMALL_PHONE;
  const [spaces, pay] = [pot(), payout()];
  const tube = h("div");
  const tag = sheet ? "button" : "div";
  const kettle = h(tag, { class: "still-boiler" }, boiler());
  const ticket = h(tag, { class: "still-ticket" }, pay.el);
  const body = h("div", { class: "still-body" }, tube, kettle, ticket, spaces.el);
  const el = h("div", { class: "still" }, body);

  if (sheet) {
    setAttributes(kettle, { "aria-label": "Rules of the pot and its tiles" });
    kettle.onclick = () => shown && explain(sheet, "The pot", potTopics(shown));
    ticket.onclick = () => explain(sheet, "The pay", PAY_TOPICS);
    spaces.el.onclick = ({ target }) => {
      const space = /** @type {Element} */ (target).closest("li");
      if (space) explain(sheet, `Space ${space.dataset.space}`, spaceTopics(space));
    };
  }

  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || !contentRect.height) return;
    box = contentRect;
    coil = undefined;
    if (shown) draw(shown, false);
  }).observe(el);

  /**
   * @param {SeatScene} data
   * @param {boolean} flowing Whether the brew and the cork should be seen to move.
   */
  function draw(data, flowing) {
    if (!coil) {
      coil = wind(data.scene.description.track.length, box);
      tube.replaceChildren(coilPicture(coil));
      const { cell, head, width, height } = coil;
      setNumbers(body, { cell, head, width, height });
    }
    const { position, white, limit, bust } = data.scene.view.seats[data.seat];
    setAttributes(el, { "data-still": data.seat, "data-bust": bust, "data-flowing": flowing });
    // On the body, a change of these would have the browser restyle every space.
    setNumbers(tube, { filled: locate(coil, position).along });
    setNumbers(kettle, { pressure: white / limit });
    spaces.update({ ...data, coil });
    pay.update(data);
  }

  return {
    el,
    update(data) {
      const flowing = Boolean(shown) && !motionless();
      shown = data;
      draw(data, flowing);
    },
  };
}

/**
 * @param {HTMLElement} el
 * @param {Record<string, number>} numbers
 */
function setNumbers(el, numbers) {
  for (const [name, value] of Object.entries(numbers))
    el.style.setProperty(`--${name}`, String(value));
}

/** @param {SeatScene} data */
function potTopics({ scene, seat }) {
  const colours = scene.view.seats[seat].pot.map(({ tile }) => colourOf(tile));
  return [...new Set(colours.reverse()), ...POT_TOPICS];
}

/** @param {HTMLElement} space */
function spaceTopics(space) {
  const { holds } = space.dataset;
  if (holds) return [holds === "tail" ? "tails" : colourOf(holds)];
  return space.querySelector(".icon-ruby") ? ["ruby", "pot"] : ["pot"];
}
