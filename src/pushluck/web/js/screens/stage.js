/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene } from "../types.js" */
import { GAMES } from "../games.js";
import { announce, setTitle, showScreen } from "../ui/page.js";
import { lobbyScreen } from "./lobby.js";
import { resultScreen } from "./result.js";

const LAST_MOVE_MS = 2200;

/**
 * Makes the function that shows each scene, on the screen that suits the table's status.
 * @param {Session} session
 */
export function createStage(session) {
  /** @type {{key: string, screen: Part} | undefined} */
  let shown;
  let lastNotice = "";
  /** @type {"none" | "showing" | "over"} The game's last move stays up for a moment. */
  let finale = "none";
  /** @type {Scene} */
  let latest;

  /** @param {Scene} scene */
  return function show(scene) {
    const { table, prompt, notice, description, events } = scene;
    latest = scene;
    if (finale === "none" && table.result && shown?.screen.el.dataset.screen === "game") {
      finale = "showing";
      setTimeout(() => {
        finale = "over";
        show({ ...latest, events });
      }, LAST_MOVE_MS);
    }
    const [name, make] = screenFor(scene, finale === "showing");
    const key = `${table.game} ${name}`;
    if (shown?.key !== key) {
      shown = { key, screen: make(session) };
      shown.screen.el.dataset.screen = name;
      showScreen(shown.screen.el);
    }
    shown.screen.update(scene);
    setTitle(prompt ? "Your move" : "", description.title);
    if (notice !== lastNotice) announce(notice);
    lastNotice = notice;
  };
}

/**
 * @param {Scene} scene
 * @param {boolean} lingering
 * @returns {[name: string, make: (session: Session) => Part]}
 */
function screenFor(scene, lingering) {
  const { table } = scene;
  if (table.status === "playing" || lingering) return ["game", GAMES[table.game].screen];
  if (table.status === "finished") return ["result", resultScreen];
  return ["lobby", (session) => lobbyScreen(session, scene)];
}
