/** @import { Visit } from "../../net/visits.js" */
/** @import { Description } from "../../types.js" */
import { seatToken } from "../../net/memory.js";
import { tablePath } from "../../net/routes.js";
import { visits } from "../../net/visits.js";
import { h } from "../../ui/dom.js";
import { hat } from "../../ui/hats.js";
import { listed } from "../../ui/words.js";

const RESUMABLE = 2;
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/**
 * Links to the latest unfinished tables, and a list of the rest. They are drawn from memory
 * alone, so they show at once and never move.
 * @param {Record<string, Description>} descriptions
 */
export function tableHistory(descriptions) {
  const known = visits().filter(({ game }) => game in descriptions);
  const open = known
    .filter(({ code, status }) => status !== "finished" && seatToken(code).get())
    .slice(0, RESUMABLE);
  const earlier = known.filter((visit) => !open.includes(visit));
  const rows = earlier.map((visit) => pastRow(visit, descriptions[visit.game]));
  const links = open.map((visit) => resumeLink(visit, descriptions[visit.game]));
  return {
    resume: links.length ? h("div", { class: "resumes" }, ...links) : "",
    past: rows.length
      ? h("section", { class: "past" }, h("h2", {}, "Past games"), h("ul", {}, ...rows))
      : "",
  };
}

/**
 * @param {Visit} visit
 * @param {Description} description
 */
function resumeLink(visit, { title }) {
  return h(
    "a",
    { class: "button go", href: tablePath(visit.code) },
    h("strong", {}, `Resume ${title}`),
    h("span", { class: "name" }, `Table ${visit.code}, ${company(visit)}`),
  );
}

/**
 * @param {Visit} visit
 * @param {Description} description
 */
function pastRow(visit, { title }) {
  const href = tablePath(visit.code) + (visit.status === "finished" ? "#result" : "");
  const link = h(
    "a",
    { href },
    hat(visit.you),
    h("strong", { class: "name" }, `${title}: ${outcome(visit)}`),
    h("span", { class: "muted name" }, `${DAY.format(visit.at)}, ${company(visit)}`),
  );
  return h("li", {}, link);
}

/** @param {Visit} visit */
function company({ names, you }) {
  const others = names.filter((_, seat) => seat !== you);
  return others.length ? `with ${listed(others)}` : "waiting for players";
}

/** @param {Visit} visit */
function outcome({ status, result, names, you }) {
  if (!result) return status === "finished" ? "ended early" : "unfinished";
  const winners = result.winners.map((seat) => (seat === you ? "you" : names[seat]));
  return `${listed(winners)} won with ${result.scores[result.winners[0]]}`;
}
