/** @import { Description } from "../types.js" */
import { getTable, patiently } from "../net/api.js";
import { redeemClaim } from "../net/claims.js";
import { seatToken, unseated, watching } from "../net/memory.js";
import { HOME, tablePath } from "../net/routes.js";
import { openSession } from "../net/session.js";
import { forgetTable, rememberTable, visits } from "../net/visits.js";
import { h } from "../ui/dom.js";
import { showScreen } from "../ui/page.js";
import { RECONNECTING } from "../ui/words.js";
import { joinScreen } from "./join.js";
import { problemScreen } from "./problem.js";
import { createStage } from "./stage.js";

/**
 * Open a table's address: newcomers are invited in, and everyone else goes straight to it.
 * @param {string} code
 * @param {Record<string, Description>} descriptions
 */
export async function visitTable(code, descriptions) {
  await patiently(() => redeemClaim(code), showDelay);
  const table = await patiently(() => getTable(code), showDelay);
  const enter = () => enterTable(code, descriptions);
  if (table.next && !lookingBack()) moveOn(code, table.next);
  else if (seatToken(code).get() || watching(code).get()) enter();
  else showScreen(joinScreen(table, descriptions[table.game], enter));
}

/**
 * Connect, and keep the screen that suits the table's status up to date.
 * @param {string} code
 * @param {Record<string, Description>} descriptions
 */
function enterTable(code, descriptions) {
  let moving = false;
  let remembered = "";
  const session = openSession(code, seatToken(code).get(), descriptions, {
    onScene(scene) {
      const { table, you } = scene;
      const facts = `${table.game} ${table.status} ${you} ${table.seats.map(({ name }) => name)}`;
      if (facts !== remembered) rememberTable(scene);
      remembered = facts;
      if (!table.next || lookingBack()) return show(scene);
      if (!moving) moveOn(code, table.next);
      moving = true;
    },
    onDelay: showDelay,
    onEnd({ code: why, message }) {
      // A damaged table may yet be mended, so its seat is kept.
      if (why === "unreadable") return showScreen(problemScreen(message));
      if (why === "bad_token" && visits().some((visit) => visit.code === code)) {
        unseated(code).set("yes");
      }
      forgetTable(code);
      if (why === "left") location.assign(HOME);
      else if (why === "not_found") showScreen(problemScreen(message));
      else {
        seatToken(code).set(null);
        location.reload();
      }
    },
  });
  const show = createStage(session);
}

/** @param {string} [reason] Why the table cannot be shown yet. */
function showDelay(reason) {
  const words = `${reason || "The server is out of reach."} This page keeps trying.`;
  if (document.querySelector("[data-screen=delay] p")?.textContent === words) return;
  showScreen(
    h(
      "div",
      { class: "page problem", "data-screen": "delay" },
      h("h1", {}, RECONNECTING),
      h("p", { class: "lead", role: "alert" }, words),
      h("a", { class: "button", href: HOME }, "Home"),
    ),
  );
}

/** A past game is opened for its result, though its players have moved on. */
const lookingBack = () => location.hash === "#result";

/**
 * Follow a rematch, as the same player or watcher.
 * @param {string} code
 * @param {string} next
 */
function moveOn(code, next) {
  for (const slot of [seatToken, watching]) slot(next).set(slot(next).get() ?? slot(code).get());
  location.replace(tablePath(next));
}
