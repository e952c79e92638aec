import { getInvite } from "../net/api.js";
import { h, setText } from "../ui/dom.js";
import { reason } from "../ui/words.js";

const ONLY_LOCAL = "The server is open to this computer only.";

/**
 * The code, QR and link that bring others to the table.
 * @param {string} code
 */
export function inviteCard(code) {
  const qr = h("div", { class: "invite-qr" });
  const link = h("p", { class: "invite-link" });
  const hint = h("p", { class: "muted" }, "Scan the code, or send the link.");
  getInvite(code).then(
    ({ links: [best] }) => {
      qr.append(h("img", { src: best.qr, alt: "QR code of the invite link" }));
      setText(link, best.url);
      if (best.kind === "local") setText(hint, ONLY_LOCAL);
    },
    (error) => setText(hint, reason(error)),
  );
  const heading = h("h2", {}, "Table ", h("span", { class: "invite-code" }, code));
  return h("section", { class: "card invite" }, heading, qr, link, hint);
}
