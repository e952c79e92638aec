/** @import { Scene } from "../types.js" */
import { slot } from "../net/memory.js";
import { tips as wanted } from "../ui/preferences.js";
import { HELP } from "./index.js";

/** Gives at most one tip for each question, and never the same tip twice. */
export function createTips() {
  let shown = { prompt: "", text: "" };
  return {
    /**
     * The tip that goes with the open question, or "".
     * @param {Scene} scene
     */
    current(scene) {
      if (!scene.prompt || !wanted.get()) return "";
      if (shown.prompt !== scene.prompt.id) shown = { prompt: scene.prompt.id, text: next(scene) };
      return shown.text;
    },
    dismiss() {
      shown.text = "";
    },
  };
}

/** @param {Scene} scene */
function next(scene) {
  const { game } = scene.table;
  for (const { id, says } of HELP[game].tips) {
    const seen = slot(`tip.${game}.${id}`);
    const text = !seen.get() && says(scene);
    if (typeof text === "string") {
      seen.set("seen");
      return text;
    }
  }
  return "";
}
