/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene } from "../types.js" */
import { h, setAttributes, setText } from "./dom.js";
import { RECONNECTING, waitingFor } from "./words.js";

/**
 * Says what went wrong, or else what to do, or else who is awaited.
 * @param {Session} session
 * @param {(scene: Scene) => string} preface The game's own word to go first.
 * @returns {Part}
 */
export function statusLine({ answers }, preface) {
  const text = h("span");
  const el = h("p", { class: "status-line" }, text);
  return {
    el,
    update(scene) {
      const alert = scene.online ? scene.notice || answers.warning() : RECONNECTING;
      const next = scene.prompt?.question ?? waitingFor(scene.table);
      setText(text, alert || `${preface(scene)} ${next}`.trim());
      setAttributes(el, { "data-alert": Boolean(alert) });
    },
  };
}
