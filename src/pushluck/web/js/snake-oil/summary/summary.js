/** @import { Part } from "../../types.js" */
/** @import { Sheet } from "../../ui/sheet.js" */
/** @import { OilScene } from "../types.js" */
import { h } from "../../ui/dom.js";
import { roundReport } from "./report.js";

const UNATTENDED_MS = 9000;
const MOVES = ["placed", "stood", "sealed"];

/**
 * The last round in short. It opens as a round ends, and gives way to the player's next move.
 * @param {Sheet} sheet
 */
export function roundSummary(sheet) {
  /** @type {OilScene} */
  let latest;
  let timer = 0;
  const el = h("div", { class: "summary" });
  const showing = () => sheet.el.open && el.isConnected;

  function open() {
    const ended = latest.view.last_round;
    clearTimeout(timer);
    el.replaceChildren(...(ended ? roundReport(latest, ended) : ["No round has ended yet."]));
    sheet.open(ended ? `Round ${ended.round}: the takings` : "Last round", { el, update() {} });
    el.parentElement?.scrollTo(0, 0);
  }

  function close() {
    if (showing()) sheet.close();
  }

  function openUnasked() {
    if (sheet.el.open && !showing()) return;
    const focused = document.activeElement;
    open();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (latest.you === null) timer = setTimeout(close, UNATTENDED_MS);
  }

  /** @param {OilScene} scene */
  function follow(scene) {
    const { events, table, you } = scene;
    latest = scene;
    // Opening redraws the screen, so it waits for the end of this drawing.
    if (!table.result && events.some(({ type }) => type === "round_ended"))
      queueMicrotask(openUnasked);
    else if (events.some(({ type, seat }) => seat === you && MOVES.includes(type))) close();
  }

  return {
    entry: { label: "Last round", open },
    /**
     * Have the summary see every scene that a part does.
     * @param {Part<OilScene>} part
     * @returns {Part<OilScene>}
     */
    following: (part) => ({
      el: part.el,
      update(scene) {
        part.update(scene);
        follow(scene);
      },
    }),
  };
}
