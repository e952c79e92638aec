/** @import { Session } from "../net/session.js" */
/** @import { Detail, Panel, Part, Prompt, Scene } from "../types.js" */
import { choiceOf } from "./choice-button.js";
import { h, list, setAttributes, setText } from "./dom.js";

const DECLINE = "decline";

/** @typedef {{action: string, detail: Detail, blocked?: string}} Option */

/**
 * A panel that can ask any prompt: select one of its options, then confirm in the bar.
 * @param {Session} session
 * @param {object} [look]
 * @param {(option: Option) => Node | undefined} [look.picture]
 * @param {(detail: Detail, scene: Scene) => string} [look.explain] Replaces an option's note.
 * @param {Record<string, string>} [look.always] Labels of actions to show even while blocked.
 * @returns {Panel}
 */
export function picker(session, { picture, explain, always = {} } = {}) {
  let selection = { prompt: "", action: "" };

  /**
   * @param {Option} first
   * @returns {Part<Option & {prompt: Prompt, note: string, selected: boolean}>}
   */
  function optionButton(first) {
    const label = h("strong");
    const note = h("span");
    const words = h("span", { class: "option-words" }, label, note);
    const attributes = { type: "button", class: "option", "data-option": first.action };
    const el = h("button", attributes, picture?.(first) ?? "", words);
    return {
      el,
      update({ action, detail, blocked, prompt, note: text, selected }) {
        setText(label, detail.label);
        setText(note, text);
        setAttributes(el, {
          "aria-pressed": selected,
          "aria-disabled": Boolean(blocked),
          "data-danger": detail.busts,
        });
        el.onclick = () => {
          if (!blocked) selection = { prompt: prompt.id, action };
          session.notify(blocked ?? "");
        };
      },
    };
  }

  const options = list(h("div", { class: "panel picker" }), optionButton, ({ action }) => action);
  return {
    el: options.el,
    update(scene, prompt) {
      const stands = selection.prompt === prompt.id && prompt.actions.includes(selection.action);
      const chosen = stands ? selection.action : null;
      const actions = new Set([...Object.keys(always), ...prompt.actions]);
      actions.delete(DECLINE);
      options.update(
        [...actions].map((action) => {
          const detail = prompt.details[action] ?? { label: always[action] };
          const { blocked } = choiceOf(prompt, action);
          const note = blocked ?? explain?.(detail, scene) ?? detail.note ?? "";
          return { action, detail, blocked, prompt, note, selected: action === chosen };
        }),
      );
      const unchosen = { label: "Confirm", note: "Pick one above.", blocked: "Pick one first." };
      return [choiceOf(prompt, DECLINE, "Skip"), chosen ? choiceOf(prompt, chosen) : unchosen];
    },
  };
}
