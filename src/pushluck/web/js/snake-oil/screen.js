/** @import { Session } from "../net/session.js" */
/** @import { OilScene } from "./types.js" */
import { gameFrame } from "../ui/frame.js";
import { createSheet } from "../ui/sheet.js";
import { aside } from "./aside.js";
import { board } from "./board.js";
import { crier } from "./crier.js";
import { playEffects } from "./effects.js";
import { header } from "./header.js";
import { meter } from "./meter.js";
import { spoken } from "./narration.js";
import { brewPanel } from "./panels/brew.js";
import { bustPanel } from "./panels/bust.js";
import { fallbackPanel } from "./panels/fallback.js";
import { peekPanel } from "./panels/peek.js";
import { rubiesPanel } from "./panels/rubies.js";
import { shopPanel } from "./panels/shop.js";
import { rivals } from "./rivals.js";
import { roundSummary } from "./summary/summary.js";

/** @param {Session} session */
export function snakeOilScreen(session) {
  const sheet = createSheet(session);
  const summary = roundSummary(sheet);
  const frame = gameFrame(session, {
    sheet,
    menu: [summary.entry],
    header: summary.following(header()),
    rivals: rivals(sheet),
    board: board(sheet),
    meter: meter(session, sheet),
    aside: aside(sheet),
    panels: {
      brew: brewPanel(),
      peek: peekPanel(session),
      bust: bustPanel(),
      shop: shopPanel(session),
      rubies: rubiesPanel(session),
    },
    fallback: fallbackPanel(session),
    idle: ["Stop", "Draw"],
    stage: ({ view }) => view.round,
    preface,
    spoken,
  });
  const placard = crier();
  frame.el.append(placard.el);
  return {
    el: frame.el,
    /** @param {OilScene} scene */
    update(scene) {
      frame.update(scene);
      placard.update(scene);
      playEffects(frame.el, scene);
    },
  };
}

/**
 * Why you are waiting, or the round's news until your first tile.
 * @param {OilScene} scene
 */
function preface({ view, you, prompt, description }) {
  if (you === null) return "You are watching.";
  const me = view.seats[you];
  if (view.seal) return `You locked in “${view.seal}”.`;
  if (me.state === "Bust") return "You went bust.";
  if (me.state === "Stand") return "You stopped.";
  const opening = prompt && view.phase === "NormalRound" && me.pot.length === 0;
  return (opening && description.rounds[view.round - 1].news[0]) || "";
}
