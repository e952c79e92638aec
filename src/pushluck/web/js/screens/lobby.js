/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene, Table } from "../types.js" */
import { GAMES } from "../games.js";
import { seatToken, watching } from "../net/memory.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { RECONNECTING } from "../ui/words.js";
import { inviteCard } from "./lobby-invite.js";
import { seatsCard } from "./lobby-seats.js";

/**
 * @param {Session} session
 * @param {Table} table
 * @returns {Part}
 */
export function lobbyScreen(session, { code, game }) {
  const title = h("h1");
  const seats = seatsCard(session);
  const rules = GAMES[game].options?.((options) => session.send({ type: "configure", options }));
  const status = h("p", { id: "lobby-status" });
  const leave = h("button", { type: "button", onclick: session.leave }, "Leave");
  const sit = h("button", { type: "button", onclick: askForSeat }, "Take a seat");
  const start = h(
    "button",
    { type: "button", class: "primary", "aria-describedby": status.id },
    "Start",
  );

  function askForSeat() {
    watching(code).set(null);
    seatToken(code).set(null);
    location.reload();
  }

  return {
    el: h(
      "div",
      { class: "page lobby" },
      title,
      h(
        "div",
        { class: "lobby-cards" },
        inviteCard(code),
        h("div", { class: "stack" }, seats.el, rules?.el ?? ""),
      ),
      h("footer", { class: "lobby-bar" }, status, h("div", { class: "row" }, leave, sit, start)),
    ),
    update(scene) {
      const blocked = whyNoStart(scene);
      setText(title, scene.description.title);
      seats.update(scene);
      rules?.update(scene);
      setText(status, scene.notice || blocked || "Start when everyone is here.");
      setAttributes(status, { "data-alert": Boolean(scene.notice) });
      setAttributes(start, { "aria-disabled": Boolean(blocked) });
      start.onclick = () => (blocked ? session.notify(blocked) : session.send({ type: "start" }));
      leave.hidden = scene.you === null;
      sit.hidden = scene.you !== null;
    },
  };
}

/** @param {Scene} scene */
function whyNoStart({ table, you, online }) {
  if (!online) return RECONNECTING;
  if (table.host === null) return "Waiting for the host to come back.";
  if (you !== table.host) return `Waiting for ${table.seats[table.host].name} to start.`;
  return table.status === "solo_lobby" ? "To start, invite a friend or add a bot." : "";
}
