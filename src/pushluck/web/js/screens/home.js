/** @import { Description } from "../types.js" */
import { createTable, getTable } from "../net/api.js";
import { lastTable, newToken, seatToken } from "../net/memory.js";
import { tablePath } from "../net/routes.js";
import { startAgainstBot } from "../net/solo.js";
import { h } from "../ui/dom.js";
import { nameField, requests } from "../ui/form.js";

/** @param {Record<string, Description>} descriptions */
export function homeScreen(descriptions) {
  const name = nameField();
  const opening = requests();
  const cards = Object.entries(descriptions).map(([game, description]) =>
    gameCard(game, description, name, opening),
  );
  return h(
    "div",
    { class: "page home", "data-screen": "home" },
    h("h1", {}, "pushluck"),
    h("p", { class: "lead" }, "Step right up. One more go can’t hurt."),
    resumeLink(descriptions),
    h("div", {}, name.el, opening.el),
    h("div", { class: "game-cards" }, ...cards),
    codeForm(),
  );
}

/**
 * @param {string} game
 * @param {Description} description
 * @param {ReturnType<typeof nameField>} name
 * @param {ReturnType<typeof requests>} opening
 */
function gameCard(game, { title, pitch, players, minutes, bots }, name, opening) {
  const token = newToken();

  /** @param {string} player */
  async function openTable(player) {
    const { code } = await createTable({ game, name: player, token });
    seatToken(code).set(token);
    return code;
  }

  const play = opening.listener(async () => {
    const code = await openTable(name.typed() || "Player");
    await startAgainstBot(code, token, bots[0].name);
    location.assign(tablePath(code));
  });
  const host = opening.listener(async () => {
    location.assign(tablePath(await openTable(name.required())));
  });
  return h(
    "section",
    { class: "card stack", "aria-label": title },
    h("h2", {}, title),
    h("p", {}, pitch),
    h("p", { class: "muted" }, `Up to ${players.max} players · about ${minutes} minutes`),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: play }, "Play a bot"),
      h("button", { type: "button", onclick: host }, "Host a table"),
    ),
  );
}

function codeForm() {
  const finding = requests();
  const input = h("input", { name: "code", autocomplete: "off", autocapitalize: "characters" });
  const onsubmit = finding.listener(async () => {
    const code = input.value.replace(/\s/g, "");
    if (!code) throw new Error("Type the code on your host’s screen.");
    location.assign(tablePath((await getTable(code)).code));
  });
  const field = h("label", { class: "field" }, "Have a table code?", input);
  const row = h("div", { class: "field-row" }, field, h("button", {}, "Join"));
  return h("form", { onsubmit }, row, finding.el);
}

/**
 * The way back to the last table at which this browser sat, if it is still going.
 * @param {Record<string, Description>} descriptions
 */
function resumeLink(descriptions) {
  const code = lastTable.get();
  if (!code || !seatToken(code).get()) return "";
  // It shows at once and is only ever disabled, so that nothing below it moves.
  const link = h("a", { class: "button go", href: tablePath(code) }, `Resume table ${code}`);
  getTable(code).then(
    ({ game, status, next }) => {
      const verb = status === "finished" && !next ? "See the result of" : "Resume";
      link.textContent = `${verb} ${descriptions[game].title} (${code})`;
    },
    () => {
      link.removeAttribute("href");
      link.setAttribute("aria-disabled", "true");
      link.textContent = `Table ${code} is out of reach`;
      lastTable.set(null);
    },
  );
  return link;
}
