/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene, SeatInfo } from "../types.js" */
import { h, list, setAttributes, setText } from "./dom.js";
import { hat } from "./hats.js";
import { openModal } from "./modal.js";

/**
 * Who is at the table, with the host's remedies for someone who is missing.
 * @param {Session} session
 * @returns {Part}
 */
export function playerList(session) {
  /**
   * @param {{seat: number}} first
   * @returns {Part<{scene: Scene, seat: number}>}
   */
  function playerRow({ seat }) {
    const name = h("strong", { class: "name" });
    const note = h("span", { class: "muted" });
    const standIn = h("button", { type: "button" }, "Call a bot");
    const move = h("button", { type: "button" }, "Move to a new device");
    const remedies = h("div", { class: "player-remedies" }, standIn, move);
    standIn.onclick = () => session.send({ type: "stand_in", seat });
    return {
      el: h("li", {}, hat(seat), name, note, remedies),
      update({ scene: { table, you } }) {
        const player = table.seats[seat];
        setText(name, player.name);
        setText(note, [seat === table.host && "host", presence(player)].filter(Boolean).join(", "));
        remedies.hidden = you !== table.host || Boolean(player.bot && !player.stand_in);
        standIn.hidden = seat === you;
        setAttributes(standIn, { "aria-disabled": player.stand_in });
        move.onclick = async () => showClaim(player.name, await session.handOver(seat));
      },
    };
  }

  const rows = list(h("ul", { class: "players", "aria-label": "Players" }), playerRow);
  return {
    el: rows.el,
    update: (scene) => rows.update(scene.table.seats.map((_, seat) => ({ scene, seat }))),
  };
}

/** @param {SeatInfo} player */
function presence({ bot, stand_in, connected }) {
  if (stand_in) return "a bot is filling in";
  if (bot) return "bot";
  return connected ? "here" : "away";
}

/**
 * @param {string} name
 * @param {import("../net/session.js").Claim} claim
 */
function showClaim(name, { links }) {
  const body = h(
    "div",
    { class: "sheet-body stack claim", tabindex: 0 },
    h("p", {}, `Have ${name} scan this. It works once, and signs their old device out.`),
    h("img", { src: links[0].qr, alt: "QR code of the link below" }),
    ...links.map(({ url }) => h("p", { class: "claim-link" }, url)),
  );
  openModal("Move a seat", body);
}
