/** @import { Description, Table } from "../types.js" */
import { openHowTo } from "../help/how-to.js";
import { takeSeat } from "../net/api.js";
import { newToken, seatToken, unseated, watching } from "../net/memory.js";
import { HOME } from "../net/routes.js";
import { h } from "../ui/dom.js";
import { nameField, requests } from "../ui/form.js";
import { hat } from "../ui/hats.js";
import { billing } from "./billing.js";

/** @type {Partial<Record<Table["status"], string>>} */
const NO_SEATS = {
  full_lobby: "This table is full, but you can watch.",
  playing: "This game has started, but you can watch. Lost your seat? The host can move it here.",
  finished: "This game is over, but you can see how it ended.",
};

/**
 * What an invite link opens: take a seat, or watch.
 * @param {Table} table
 * @param {Description} description
 * @param {() => void} enter
 */
export function joinScreen({ code, game, status, seats }, description, enter) {
  const name = nameField();
  const joining = requests();
  const noSeats = NO_SEATS[status];

  const onsubmit = joining.listener(async () => {
    const seat = { name: name.required(), token: seatToken(code).get() ?? newToken() };
    // Kept before it is sent: if the answer is lost, a reload still finds the seat.
    seatToken(code).set(seat.token);
    await takeSeat(code, seat);
    enter();
  });
  const onclick = joining.listener(async () => {
    watching(code).set("yes");
    enter();
  });
  const watch = h("button", { type: "button", class: noSeats && "primary", onclick }, "Watch");
  const join = noSeats ? "" : h("button", { class: "primary" }, "Join");
  const company = seats.map((player, seat) =>
    h("li", {}, hat(seat), h("span", { class: "name" }, player.name)),
  );
  const howTo = () => openHowTo(game, description);
  return h(
    "div",
    { class: "page", "data-screen": "join" },
    h("p", { class: "ruled" }, `Admit one to table ${code}`),
    lostSeatNotice(code, status),
    h(
      "form",
      { class: "card stack", onsubmit },
      billing(game, description, "h1"),
      h("ul", { class: "company", "aria-label": "At the table" }, ...company),
      noSeats ? h("p", {}, noSeats) : name.el,
      h("div", { class: "row" }, watch, join),
      joining.el,
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button quiet", href: HOME }, "Home"),
      h("button", { type: "button", class: "quiet", onclick: howTo }, "How to play"),
    ),
  );
}

/**
 * Says, once, why someone who had a seat is outside again.
 * @param {string} code
 * @param {Table["status"]} status
 */
function lostSeatNotice(code, status) {
  if (!unseated(code).get()) return "";
  unseated(code).set(null);
  const why = status.endsWith("lobby")
    ? "The host removed you from this table."
    : "Your seat is no longer on this device: the host moved it or removed you.";
  return h("p", { class: "lost-seat", role: "alert" }, why);
}
