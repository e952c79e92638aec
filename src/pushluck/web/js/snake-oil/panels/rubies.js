/** @import { Session } from "../../net/session.js" */
import { icon } from "../../ui/icons.js";
import { picker } from "../../ui/picker.js";
import { amount } from "../../ui/words.js";

/**
 * What rubies can buy, with the cost and what it would change.
 * @param {Session} session
 */
export function rubiesPanel(session) {
  return picker(session, {
    always: { "spend:droplet": "Advance droplet", "spend:flask": "Refill flask" },
    picture: ({ action }) => icon(action === "spend:flask" ? "flask" : "droplet"),
    explain: ({ note = "", rubies }) =>
      rubies ? `${note} Costs ${amount(rubies, "ruby")}.` : note,
  });
}
