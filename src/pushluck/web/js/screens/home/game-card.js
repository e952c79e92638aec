/** @import { Description } from "../../types.js" */
/** @import { nameField, requests } from "../../ui/form.js" */
import { coachSwitch } from "../../coach/setting.js";
import { GAMES } from "../../games.js";
import { openHowTo } from "../../help/how-to.js";
import { createTable } from "../../net/api.js";
import { newToken, seatToken, slot } from "../../net/memory.js";
import { tablePath } from "../../net/routes.js";
import { startAgainstBot } from "../../net/solo.js";
import { h } from "../../ui/dom.js";
import { botField } from "../../ui/form.js";
import { billing } from "../billing.js";

/**
 * A game's bill, with the rules, bot and coach setting that were last chosen for it.
 * @param {string} game
 * @param {Description} description
 * @param {ReturnType<typeof nameField>} name
 * @param {ReturnType<typeof requests>} opening
 */
export function gameCard(game, description, name, opening) {
  const bot = botField(game, description);
  const coached = slot(`coach.${game}`);
  const coach = coachSwitch("Coach when I play a bot", (on) => coached.set(on ? "on" : null));
  coach.box.checked = coached.get() === "on";
  let token = newToken();
  // A retry with the same token finds the same table, which would have the earlier rules.
  const rules = rememberedRules(game, description, () => {
    token = newToken();
  });

  /** @param {string} player */
  async function openTable(player) {
    const { code } = await createTable({ game, name: player, token, options: rules.chosen() });
    seatToken(code).set(token);
    return code;
  }

  const play = opening.listener(async () => {
    const code = await openTable(name.typed() || "Player");
    await startAgainstBot(code, token, { bot: bot.chosen(), coach: coach.box.checked });
    location.assign(tablePath(code));
  });
  const host = opening.listener(async () => {
    location.assign(tablePath(await openTable(name.required())));
  });
  const howTo = () => openHowTo(game, description);
  return h(
    "section",
    { class: "card game-card", "aria-label": description.title },
    billing(game, description, "h2"),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: play }, "Play a bot"),
      h("button", { type: "button", onclick: host }, "Host a table"),
    ),
    h(
      "div",
      { class: "bot-row" },
      bot.el,
      h("button", { type: "button", class: "quiet", onclick: howTo }, "How to play"),
      bot.about,
    ),
    coach.el,
    rules.el,
  );
}

/**
 * @param {string} game
 * @param {Description} description
 * @param {() => void} onChange
 */
function rememberedRules(game, description, onChange) {
  const stored = slot(`options.${game}`);
  let options = description.options;
  const part = GAMES[game].options((chosen) => {
    options = chosen;
    stored.set(JSON.stringify(chosen));
    onChange();
    draw();
  });
  const draw = () => part.update({ options, description, editable: true, brief: true });
  try {
    options = JSON.parse(stored.get() ?? "null") ?? options;
    draw();
  } catch {
    // What was stored means nothing to this version of the game.
    options = description.options;
    draw();
  }
  return { el: part.el, chosen: () => options };
}
