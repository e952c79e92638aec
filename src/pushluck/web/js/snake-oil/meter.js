/** @import { Session } from "../net/session.js" */
/** @import { Choice, Part } from "../types.js" */
/** @import { Sheet } from "../ui/sheet.js" */
/** @import { OilScene, Seat } from "./types.js" */
import { choiceButton, choiceOf } from "../ui/choice-button.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { RECONNECTING } from "../ui/words.js";
import { reference } from "./reference.js";

/**
 * The bag, the danger of the next draw, and the flask.
 * @param {Session} session
 * @param {Sheet} sheet
 * @returns {Part<OilScene>}
 */
export function meter(session, sheet) {
  const left = h("span", { class: "choice-note" });
  const onclick = () => sheet.open("Your bag", reference());
  const label = h("span", { class: "choice-label" }, icon("bag"), "Bag");
  const bag = h("button", { type: "button", class: "choice", onclick }, label, left);
  const bombs = h("span");
  const odds = h("strong");
  const danger = h("p", { class: "danger" }, bombs, odds);
  const flask = choiceButton(session, "flask");
  const el = h("div", { class: "frame-meter oil-meter" }, bag, danger, flask.el);
  return {
    el,
    update(scene) {
      el.hidden = scene.you === null;
      if (scene.you === null) return;
      const me = scene.view.seats[scene.you];
      const chance = scene.prompt?.details.draw?.odds;
      setText(left, amountLeft(me));
      setText(bombs, `Cherry bombs ${me.white}/${me.limit}`);
      setText(odds, me.bust ? "Bust!" : chance ? oddsText(chance) : "");
      setAttributes(danger, { "data-risky": me.bust || Boolean(chance?.[0]) });
      flask.update(flaskChoice(scene, me));
    },
  };
}

/** @param {Seat} me */
function amountLeft({ bag }) {
  return `${Object.values(bag).reduce((sum, count) => sum + count, 0)} left`;
}

/** @param {[number, number]} odds */
function percent([busting, all]) {
  return `${Math.round((100 * busting) / all)}%`;
}

/** @param {[number, number]} odds */
function oddsText(odds) {
  return odds[0] ? `Bust ${odds[0]} in ${odds[1]} (${percent(odds)})` : "Safe";
}

/**
 * @param {OilScene} scene
 * @param {Seat} me
 * @returns {Choice}
 */
function flaskChoice({ prompt, online, description }, me) {
  const after = prompt?.details.flask?.odds;
  if (online && prompt && after) {
    return {
      ...choiceOf(prompt, "flask"),
      note: after[0] ? `then ${percent(after)}` : "then safe",
    };
  }
  const blocked = online ? (prompt?.blocked.flask ?? description.glossary.flask) : RECONNECTING;
  return { label: "Flask", note: me.flask ? "full" : "empty", blocked };
}
