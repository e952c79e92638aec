/** @import { Session } from "../net/session.js" */
/** @import { Part } from "../types.js" */
import { HOME } from "../net/routes.js";
import { h, setText } from "./dom.js";
import { playerList } from "./players.js";
import { openSettings } from "./settings.js";
import { tableSettings } from "./table-settings.js";

/** @typedef {{label: string, open: () => void}} MenuEntry */

/**
 * Settings, the players, and the ways out of a game in play.
 * @param {Session} session
 * @param {MenuEntry[]} entries The game's own.
 * @returns {Part}
 */
export function gameMenu(session, entries) {
  /** @param {MenuEntry} entry */
  const button = ({ label, open }) => h("button", { type: "button", onclick: () => open() }, label);
  const settings = { label: "Settings", open: () => openSettings(session.redraw) };
  const home = h("a", { class: "button", href: HOME }, "Home");
  const about = h("h3");
  const parts = [playerList(session), tableSettings(session)];
  const leave = button({ label: "Leave my seat to a bot", open: session.leave });
  const end = button({ label: "End the game for everyone", open: endGame });

  function endGame() {
    if (confirm("End this game now, with no result?")) session.send({ type: "end" });
  }

  const top = h("div", { class: "menu-entries" }, ...[...entries, settings].map(button), home);
  return {
    el: h("div", { class: "stack menu" }, top, about, ...parts.map(({ el }) => el), leave, end),
    update(scene) {
      const { table, you } = scene;
      setText(about, `Table ${table.code}`);
      for (const part of parts) part.update(scene);
      leave.hidden = you === null;
      end.hidden = you === null || you !== table.host;
    },
  };
}
