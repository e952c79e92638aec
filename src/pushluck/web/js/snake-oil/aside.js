/** @import { Part } from "../types.js" */
/** @import { OilScene } from "./types.js" */
import { h } from "../ui/dom.js";
import { narrate } from "./narration.js";
import { reference } from "./reference.js";

const LOG_LINES = 60;

/**
 * The column beside the board on a wide screen.
 * @returns {Part<OilScene>}
 */
export function aside() {
  const help = reference();
  const log = h("ol", { class: "log", "aria-label": "Log, newest first", tabindex: 0 });
  return {
    el: h(
      "aside",
      { class: "frame-aside" },
      h("h2", {}, "Your bag"),
      help.el,
      h("h2", {}, "Log"),
      log,
    ),
    update(scene) {
      help.update(scene);
      // Rivals' tiles show in their pots, and would crowd out everything else here.
      const told = scene.events.filter(({ type, seat }) => type !== "placed" || seat === scene.you);
      for (const line of narrate(scene, told)) log.prepend(h("li", {}, line));
      while (log.children.length > LOG_LINES) log.lastElementChild?.remove();
    },
  };
}
