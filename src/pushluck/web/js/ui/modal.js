import { h } from "./dom.js";

/**
 * Open a dialog over the whole page. It is gone once it is closed.
 * @param {string} heading
 * @param {HTMLElement[]} content
 */
export function openModal(heading, ...content) {
  const closer = h("button", { type: "button", onclick: () => el.close() }, "Close");
  const head = h("div", { class: "sheet-head" }, h("h2", {}, heading), closer);
  const el = h("dialog", { class: "modal", "aria-label": heading }, head, ...content);
  el.addEventListener("close", () => el.remove());
  el.addEventListener("click", ({ target }) => target === el && el.close());
  document.getElementById("app")?.append(el);
  el.showModal();
}
