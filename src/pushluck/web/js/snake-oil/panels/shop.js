/** @import { Session } from "../../net/session.js" */
/** @import { Bar, Panel, Prompt } from "../../types.js" */
/** @import { OilScene, Seat } from "../types.js" */
import { choiceOf } from "../../ui/choice-button.js";
import { h, list, setText } from "../../ui/dom.js";
import { amount, listed } from "../../ui/words.js";
import { tileName } from "../tile.js";
import { costOf, stillOnSale, whyNot } from "./basket.js";
import { shelf } from "./shelf.js";

/**
 * Shelves and a basket. Nothing is bought until Buy is pressed.
 * @param {Session} session
 * @returns {Panel<OilScene>}
 */
export function shopPanel(session) {
  /** @type {string[]} */
  let basket = [];
  let promptId = "";
  const contents = h("span");
  const coins = h("strong");
  const shelves = list(h("ul", { class: "shelves" }), shelf, ({ colour }) => colour);

  /**
   * @param {Prompt} prompt
   * @param {string} action
   */
  function offer(prompt, action) {
    const inBasket = basket.includes(action);
    const blocked = whyNot(prompt, basket, action);
    function toggle() {
      if (inBasket) basket = basket.filter((other) => other !== action);
      else if (!blocked) basket = [...basket, action];
      session.notify(blocked);
    }
    return { inBasket, blocked, toggle };
  }

  return {
    el: h("div", { class: "panel shop" }, h("p", { class: "basket" }, contents, coins), shelves.el),
    update(scene, prompt) {
      const { view, description } = scene;
      const me = view.seats[prompt.seat];
      if (prompt.id !== promptId && me.bought.length === 0) shelves.el.scrollTop = 0;
      basket = prompt.id === promptId ? stillOnSale(prompt, basket) : [];
      promptId = prompt.id;

      const owned = tilesOf(me);
      shelves.update(
        Object.entries(description.ingredients)
          .filter(([, { tiles }]) => tiles.some((tile) => tile in view.prices))
          .map(([colour]) => ({ scene, colour, owned, offer: (action) => offer(prompt, action) })),
      );
      const names = listed(basket.map((action) => tileName(prompt.details[action].tile ?? "")));
      setText(contents, `Basket: ${names || "empty"}`);
      setText(coins, `${amount(me.coins - costOf(prompt, basket), "coin")} left`);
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
function tilesOf({ bag, pot }) {
  const bagged = Object.entries(bag).flatMap(([tile, count]) => Array(count).fill(tile));
  return [...bagged, ...pot.map(({ tile }) => tile)];
}
