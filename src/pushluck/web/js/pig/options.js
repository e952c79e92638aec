/** @import { Part } from "../types.js" */
/** @import { PigScene } from "./types.js" */
import { h, setAttributes, setText } from "../ui/dom.js";

/**
 * Pig's rule set and target in the lobby. Everyone sees them, and the host may change them.
 * @param {(options: object) => void} configure
 * @returns {Part<PigScene>}
 */
export function pigOptions(configure) {
  const rules = h("select", { name: "rules" });
  const target = h("input", { name: "target", type: "number", inputmode: "numeric" });
  const about = h("p", { class: "muted" });
  // Each rule set has a default target of its own, which leaving the target out brings back.
  rules.onchange = () => configure({ rules: rules.value });
  target.onchange = () => configure({ rules: rules.value, target: Number(target.value) });
  const fields = h(
    "fieldset",
    { class: "row" },
    h("label", { class: "field" }, "Rule set", rules),
    h("label", { class: "field" }, "Target", target),
  );
  return {
    el: h("section", { class: "card stack" }, h("h2", {}, "Rules"), fields, about),
    update({ table, you, description: { rule_sets, lowest_target } }) {
      const inForce = String(table.options.rules);
      if (!rules.length) {
        rules.append(
          ...Object.entries(rule_sets).map(([name, set]) => new Option(set.label, name)),
        );
      }
      rules.value = inForce;
      if (document.activeElement !== target) target.value = String(table.options.target);
      setAttributes(target, { min: lowest_target, max: rule_sets[inForce].highest_target });
      setText(about, `First to ${table.options.target} wins. ${rule_sets[inForce].text}`);
      fields.disabled = you === null || you !== table.host;
    },
  };
}
