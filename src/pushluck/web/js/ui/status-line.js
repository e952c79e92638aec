/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene } from "../types.js" */
import { createTips } from "../help/tips.js";
import { countdown } from "./countdown.js";
import { h, setAttributes, setText } from "./dom.js";
import { announce } from "./page.js";
import { RECONNECTING, waitingFor } from "./words.js";

/**
 * Says what went wrong, or else gives a tip, or else says what to do or who is awaited.
 * @param {Session} session
 * @param {(scene: Scene) => string} preface The game's own word to go first.
 * @returns {Part}
 */
export function statusLine(session, preface) {
  const tips = createTips();
  const timer = countdown();
  const text = h("span", { class: "status-text" });
  const dismiss = h("button", { type: "button", "aria-label": "OK, dismiss tip" }, "OK");
  const standIn = h("button", { type: "button" }, "Call a bot");
  const el = h("div", { class: "status-line" }, timer.el, text, dismiss, standIn);
  dismiss.onclick = () => {
    tips.dismiss();
    session.redraw();
  };
  let lastAside = "";
  return {
    el,
    update(scene) {
      const alert = scene.notice || (scene.online ? session.answers.warning() : RECONNECTING);
      const stoodIn = scene.you !== null && scene.table.seats[scene.you].stand_in;
      const tip = alert || stoodIn ? "" : tips.current(scene);
      const next = (!stoodIn && scene.prompt?.question) || waitingFor(scene.table);
      const missed = alert ? -1 : missedSeat(scene);
      setText(text, alert || tip || `${preface(scene)} ${next}`.trim());
      setAttributes(el, { "data-alert": Boolean(alert), "data-tip": Boolean(tip) });
      dismiss.hidden = !tip;
      standIn.hidden = missed < 0;
      standIn.onclick = () => session.send({ type: "stand_in", seat: missed });
      timer.update(scene);
      // Notices are spoken on every screen, so only what is new here needs saying.
      const aside = scene.notice ? "" : alert || tip;
      if (aside !== lastAside) announce(aside);
      lastAside = aside;
    },
  };
}

/**
 * For a host who has nothing to do but wait: the seat of an absent player who is awaited, or -1.
 * @param {Scene} scene
 */
function missedSeat({ table, you, prompt }) {
  if (you === null || you !== table.host || prompt) return -1;
  return table.seats.findIndex((seat) => seat.awaited && !seat.bot && !seat.connected);
}
