/** @import { Part } from "../types.js" */
/** @import { OilScene } from "./types.js" */
import { h, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { amount } from "../ui/words.js";

/** @type {Record<string, string>} */
const PHASES = {
  NormalRound: "Brew",
  DecideBust: "Busts",
  Buy: "Shop",
  RubySpend: "Rubies",
  FinalRound: "Final",
};

/**
 * The round and phase, and your points and rubies.
 * @returns {Part<OilScene>}
 */
export function header() {
  const title = h("h1");
  const score = h("strong");
  const count = h("strong");
  const rubies = h("span", { role: "img" }, icon("ruby"), count);
  const purse = h("p", { class: "purse" }, score, rubies);
  return {
    el: h("div", { class: "oil-header" }, title, purse),
    update({ view, you, description }) {
      const round = `Round ${view.round}/${description.rounds.length}`;
      setText(title, [round, PHASES[view.phase]].filter(Boolean).join(" · "));
      purse.hidden = you === null;
      if (you === null) return;
      setText(score, amount(view.seats[you].score, "pt"));
      setText(count, view.seats[you].rubies);
      setAttributes(rubies, { "aria-label": amount(view.seats[you].rubies, "ruby") });
    },
  };
}
