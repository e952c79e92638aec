import { h } from "../ui/dom.js";

/**
 * The switch that allows the coach at a table.
 * @param {string} label
 * @param {(on: boolean) => void} onChange
 */
export function coachSwitch(label, onChange) {
  const box = h("input", { type: "checkbox", role: "switch", name: "coach" });
  box.addEventListener("change", () => onChange(box.checked));
  return { el: h("label", { class: "switch coach-switch" }, label, box), box };
}
