/** @import { Description, Table } from "../types.js" */
import { takeSeat } from "../net/api.js";
import { newToken, seatToken, watching } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { nameField, requests } from "../ui/form.js";
import { listed } from "../ui/words.js";

/** @type {Partial<Record<Table["status"], string>>} */
const NO_SEATS = {
  full_lobby: "This table is full, but you can watch.",
  playing: "This game has started, but you can watch.",
  finished: "This game is over, but you can see how it ended.",
};

/**
 * What an invite link opens: take a seat, or watch.
 * @param {Table} table
 * @param {Description} description
 * @param {() => void} enter
 */
export function joinScreen({ code, status, seats }, { title, pitch }, enter) {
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
  return h(
    "div",
    { class: "page", "data-screen": "join" },
    h("h1", {}, title),
    h("p", { class: "lead" }, pitch),
    h(
      "form",
      { class: "card stack", onsubmit },
      h("p", {}, `At table ${code}: ${listed(seats.map((seat) => seat.name))}.`),
      noSeats ? h("p", {}, noSeats) : name.el,
      h("div", { class: "row" }, watch, join),
      joining.el,
    ),
  );
}
