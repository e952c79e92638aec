/** @import { Session } from "../net/session.js" */
/** @import { Part, Scene } from "../types.js" */
import { h, setText } from "./dom.js";

/** @typedef {ReturnType<typeof createSheet>} Sheet */

/**
 * A dialog that lies over the board and leaves the action bar in play. Its content stays live.
 * @param {Session} session
 */
export function createSheet(session) {
  /** @type {Part | null} */
  let content = null;
  const title = h("h2", { id: "sheet-title" });
  const body = h("div", { class: "sheet-body", tabindex: 0 });
  const closer = h("button", { type: "button", onclick: close }, "Close");
  const head = h("div", { class: "sheet-head" }, title, closer);
  const el = h("dialog", { class: "sheet", "aria-labelledby": title.id }, head, body);
  el.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });

  function close() {
    el.close();
    content = null;
  }

  return {
    el,
    close,
    /**
     * @param {string} heading
     * @param {Part} part
     */
    open(heading, part) {
      content = part;
      setText(title, heading);
      body.replaceChildren(part.el);
      session.redraw();
      el.show();
    },
    /** @param {Scene} scene */
    update: (scene) => content?.update(scene),
  };
}
