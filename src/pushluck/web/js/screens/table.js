/** @import { Session } from "../net/session.js" */
/** @import { Description, Part, Scene } from "../types.js" */
import { GAMES } from "../games.js";
import { getTable } from "../net/api.js";
import { lastTable, seatToken, watching } from "../net/memory.js";
import { HOME, tablePath } from "../net/routes.js";
import { openSession } from "../net/session.js";
import { announce, setTitle, showScreen } from "../ui/page.js";
import { joinScreen } from "./join.js";
import { lobbyScreen } from "./lobby.js";
import { problemScreen } from "./problem.js";
import { resultScreen } from "./result.js";

/**
 * Open a table's address: newcomers are invited in, and everyone else goes straight to it.
 * @param {string} code
 * @param {Record<string, Description>} descriptions
 */
export async function visitTable(code, descriptions) {
  const table = await getTable(code);
  const enter = () => enterTable(code, descriptions);
  if (table.next) moveOn(code, table.next);
  else if (seatToken(code).get() || watching(code).get()) enter();
  else showScreen(joinScreen(table, descriptions[table.game], enter));
}

/**
 * Connect, and keep the screen that suits the table's status up to date.
 * @param {string} code
 * @param {Record<string, Description>} descriptions
 */
function enterTable(code, descriptions) {
  /** @type {{key: string, screen: Part} | undefined} */
  let shown;
  let lastNotice = "";
  let moving = false;

  const session = openSession(code, seatToken(code).get(), descriptions, {
    onScene(scene) {
      const { table, you, prompt, notice, description } = scene;
      if (table.next) {
        if (!moving) moveOn(code, table.next);
        moving = true;
        return;
      }
      const [name, make] = screenFor(scene);
      const key = `${table.game} ${name}`;
      if (shown?.key !== key) {
        shown = { key, screen: make(session) };
        shown.screen.el.dataset.screen = name;
        showScreen(shown.screen.el);
        if (you !== null) lastTable.set(code);
      }
      shown.screen.update(scene);
      setTitle(prompt ? "Your move" : "", description.title);
      if (notice !== lastNotice) announce(notice);
      lastNotice = notice;
    },
    onEnd({ code: why, message }) {
      if (lastTable.get() === code) lastTable.set(null);
      if (why === "left") location.assign(HOME);
      else if (why === "not_found") showScreen(problemScreen(message));
      else {
        seatToken(code).set(null);
        location.reload();
      }
    },
  });
}

/**
 * @param {Scene} scene
 * @returns {[name: string, make: (session: Session) => Part]}
 */
function screenFor({ table }) {
  if (table.status === "playing") return ["game", GAMES[table.game].screen];
  if (table.status === "finished") return ["result", resultScreen];
  return ["lobby", (session) => lobbyScreen(session, table)];
}

/**
 * Follow a rematch, as the same player or watcher.
 * @param {string} code
 * @param {string} next
 */
function moveOn(code, next) {
  for (const slot of [seatToken, watching]) slot(next).set(slot(next).get() ?? slot(code).get());
  location.replace(tablePath(next));
}
