/** @import { Session } from "../net/session.js" */
/** @import { Description, Part, Scene } from "../types.js" */
import { h, list, setAttributes, setText } from "../ui/dom.js";

/**
 * Who is seated, and the host's means to change that.
 * @param {Session} session
 * @returns {Part}
 */
export function seatsCard(session) {
  const heading = h("h2");
  const rows = list(h("ol", { class: "seat-list" }), () => seatRow(session));
  const bots = h("select", { name: "bot", "aria-label": "Bot" });
  const about = h("p", { class: "muted" });
  const onclick = () => session.send({ type: "add_bot", bot: bots.value });
  const add = h("button", { type: "button", onclick }, "Add bot");
  const field = h("div", { class: "field" }, bots);
  const adder = h("div", {}, h("div", { class: "field-row" }, field, add), about);
  bots.addEventListener("change", session.redraw);
  return {
    el: h("section", { class: "card stack" }, heading, adder, rows.el),
    update(scene) {
      const { table, you, description } = scene;
      /** @type {Description["bots"]} */
      const offers = description.bots;
      setText(heading, `Players: ${table.seats.length} of ${description.players.max}`);
      rows.update(table.seats.map((_, seat) => ({ scene, seat })));
      if (!bots.length) bots.append(...offers.map(({ name }) => new Option(name)));
      setText(about, offers[bots.selectedIndex].text);
      adder.hidden = you === null || you !== table.host;
      setAttributes(add, { "aria-disabled": table.status === "full_lobby" });
    },
  };
}

/**
 * @param {Session} session
 * @returns {Part<{scene: Scene, seat: number}>}
 */
function seatRow(session) {
  const label = h("strong", { class: "name" });
  const tags = h("span", { class: "muted" });
  const remove = h("button", { type: "button" }, "Remove");
  return {
    el: h("li", {}, label, tags, remove),
    update({ scene: { table, you }, seat }) {
      const { name, bot, connected } = table.seats[seat];
      const facts = [
        seat === you && "you",
        seat === table.host && "host",
        bot ? "bot" : !connected && "away",
      ];
      setText(label, name);
      setText(tags, facts.filter(Boolean).join(", "));
      setAttributes(remove, {
        "aria-label": `Remove ${name}`,
        hidden: you === null || you !== table.host || seat === you,
      });
      remove.onclick = () => session.send({ type: "remove", name });
    },
  };
}
