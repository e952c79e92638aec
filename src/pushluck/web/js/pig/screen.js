/** @import { Session } from "../net/session.js" */
/** @import { Panel, Part } from "../types.js" */
/** @import { PigScene } from "./types.js" */
import { choiceOf } from "../ui/choice-button.js";
import { h, setText } from "../ui/dom.js";
import { gameFrame } from "../ui/frame.js";
import { picker } from "../ui/picker.js";
import { createSheet } from "../ui/sheet.js";
import { dieTray } from "./die.js";
import { narrate } from "./narration.js";
import { race } from "./race.js";

/** @type {Panel} */
const turnPanel = {
  update: (_, prompt) => [choiceOf(prompt, "hold", "Hold"), choiceOf(prompt, "roll", "Roll")],
};

/** @param {Session} session */
export function pigScreen(session) {
  return gameFrame(session, {
    sheet: createSheet(session),
    header: header(),
    board: board(),
    meter: ruleInForce(),
    panels: { turn: turnPanel },
    fallback: picker(session),
    idle: ["Hold", "Roll"],
    stage: ({ view }) => view.turn,
    preface: () => "",
    spoken,
  });
}

/** @returns {Part<PigScene>} */
function header() {
  const el = h("h1");
  return { el, update: ({ view }) => setText(el, `Pig · first to ${view.target}`) };
}

/** @returns {Part<PigScene>} */
function board() {
  const parts = [race(), dieTray()];
  return {
    el: h("div", { class: "pig-board" }, ...parts.map((part) => part.el)),
    update(scene) {
      for (const part of parts) part.update(scene);
    },
  };
}

/** @returns {Part<PigScene>} */
function ruleInForce() {
  const el = h("p", { class: "frame-meter pig-rule" });
  return {
    el,
    update({ view, description }) {
      const { label, text } = description.rule_sets[view.rules];
      setText(el, `${label}: ${text}`);
    },
  };
}

/**
 * Your own rolls, and how everyone's turn ended.
 * @param {PigScene} scene
 */
function spoken(scene) {
  const told = scene.events.filter(({ type, seat }) => type === "turn_ended" || seat === scene.you);
  return told.map((event) => narrate(scene, event)).join(" ");
}
