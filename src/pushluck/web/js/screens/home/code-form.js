import { getTable } from "../../net/api.js";
import { tablePath } from "../../net/routes.js";
import { h } from "../../ui/dom.js";
import { requests } from "../../ui/form.js";

/** The way to a friend's table, by its code or a pasted link. */
export function codeForm() {
  const finding = requests();
  const input = h("input", {
    name: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const onsubmit = finding.listener(async () => {
    const linked = /\/t\/(\w+)/i.exec(input.value)?.[1];
    const code = linked ?? input.value.replace(/[^a-z\d]/gi, "");
    if (!code) throw new Error("Type the code on your host’s screen, or paste their link.");
    const claim = /#claim=\w+/.exec(input.value)?.[0] ?? "";
    location.assign(tablePath((await getTable(code.slice(0, 64))).code) + claim);
  });
  const field = h("label", { class: "field" }, "Have a table code?", input);
  const row = h("div", { class: "field-row" }, field, h("button", { class: "go" }, "Join"));
  return h("form", { class: "code-form", onsubmit }, row, finding.el);
}
