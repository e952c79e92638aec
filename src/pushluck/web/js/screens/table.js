/** @import { Description } from "../types.js" */
import { getTable } from "../net/api.js";
import { redeemClaim } from "../net/claims.js";
import { seatToken, unseated, watching } from "../net/memory.js";
import { HOME, tablePath } from "../net/routes.js";
import { openSession } from "../net/session.js";
import { forgetTable, rememberTable, visits } from "../net/visits.js";
import { showScreen } from "../ui/page.js";
import { joinScreen } from "./join.js";
import { problemScreen } from "./problem.js";
import { createStage } from "./stage.js";

/**
 * Open a table's address: newcomers are invited in, and everyone else goes straight to it.
 * @param {string} code
 * @param {Record<string, Description>} descriptions
 */
export async function visitTable(code, descriptions) {
  await redeemClaim(code);
  const table = await getTable(code);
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
    onEnd({ code: why, message }) {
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
