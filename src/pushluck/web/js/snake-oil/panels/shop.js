/** @import { Session } from "../../net/session.js" */
/** @import { Bar, Panel, Prompt } from "../../types.js" */
/** @import { OilScene, Seat } from "../types.js" */
import { choiceOf } from "../../ui/choice-button.js";
import { h, list } from "../../ui/dom.js";
import { fly } from "../../ui/motion.js";
import { cue } from "../../ui/sound.js";
import { amount } from "../../ui/words.js";
import { tilePicture } from "../tile.js";
import { costOf, stillOnSale, whyNot } from "./basket.js";
import { counter } from "./counter.js";
import { shelf } from "./shelf.js";

/**
 * A wagon's shelves, and a basket. Nothing is bought until Buy is pressed.
 * @param {Session} session
 * @returns {Panel<OilScene>}
 */
export function shopPanel(session) {
  /** @type {string[]} */
  let basket = [];
  let promptId = "";
  const shelves = list(h("ul", { class: "shelves" }), shelf, ({ colour }) => colour);
  const till = counter();
  const awning = h("div", { class: "awning" }, h("h2", {}, "Rare & Wondrous Goods"));

  /** @param {string} action */
  function putBack(action) {
    basket = basket.filter((other) => other !== action);
    session.notify("");
  }

  /** @param {string} tile */
  function take(tile) {
    basket = [...basket, `buy:${tile}`];
    session.notify("");
    cue("coin");
    const from = shelves.el.querySelector(`[data-option="buy:${tile}"]`);
    const to = till.el.querySelectorAll(".basket-slot")[basket.length - 1];
    if (from && to) fly(tilePicture(tile), from, to, { duration: 300 });
  }

  return {
    el: h("div", { class: "panel shop" }, awning, shelves.el, till.el),
    update(scene, prompt) {
      const { view, description } = scene;
      const me = view.seats[prompt.seat];
      if (prompt.id !== promptId && me.bought.length === 0) shelves.el.scrollTop = 0;
      basket = prompt.id === promptId ? stillOnSale(prompt, basket) : [];
      promptId = prompt.id;
      const room = description.max_buys - me.bought.length;
      const left = me.coins - costOf(prompt, basket);

      /** @param {string} tile */
      function offer(tile) {
        const action = `buy:${tile}`;
        const inBasket = basket.includes(action);
        const blocked = whyNot(prompt, basket, action, { room, left });
        function toggle() {
          if (inBasket) putBack(action);
          else if (blocked) session.notify(blocked);
          else take(tile);
        }
        return { inBasket, blocked, toggle };
      }

      const owned = tilesOf(me);
      shelves.update(
        Object.entries(description.ingredients)
          .filter(([, { tiles }]) => tiles.some((tile) => tile in view.prices))
          .map(([colour]) => ({ scene, colour, left, owned, offer })),
      );
      const held = [
        ...me.bought.map((tile) => ({ tile })),
        ...basket.map((one) => ({ tile: prompt.details[one].tile, putBack: () => putBack(one) })),
      ];
      const slots = Array.from({ length: description.max_buys }, (_, index) => held[index] ?? {});
      till.update({ slots, left });
      return checkout(prompt, basket);
    },
  };
}

/**
 * @param {Prompt} prompt
 * @param {string[]} basket
 * @returns {Bar}
 */
function checkout(prompt, basket) {
  const leave = choiceOf(prompt, "decline");
  if (prompt.actions.length > 1) leave.confirm = `${leave.note} Leave the shop anyway?`;
  if (basket.length === 0) {
    return [leave, { label: "Buy", note: "Pick tiles above.", blocked: "Your basket is empty." }];
  }
  const note = `${amount(basket.length, "tile")} for ${amount(costOf(prompt, basket), "coin")}.`;
  // The decline is sent only if the shop asks again once the basket is paid for.
  return [leave, { label: "Buy", note, actions: [...basket, "decline"] }];
}

/** @param {Seat} seat */
function tilesOf({ bag, pot, reserve }) {
  const bagged = Object.entries(bag).flatMap(([tile, count]) => Array(count).fill(tile));
  return [...bagged, ...reserve, ...pot.map(({ tile }) => tile)];
}
