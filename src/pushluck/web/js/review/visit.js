/** @import { Description } from "../types.js" */
/** @import { Review } from "./types.js" */
import { getTable, patiently } from "../net/api.js";
import { playerName } from "../net/memory.js";
import { getReview, reviewTable } from "../net/reviews.js";
import { HOME, tablePath } from "../net/routes.js";
import { visits } from "../net/visits.js";
import { h } from "../ui/dom.js";
import { setTitle, showScreen } from "../ui/page.js";
import { owl } from "./pictures.js";
import { reviewScreen } from "./screen.js";

const POLL_MS = 250;

/**
 * Open the review that the address names. Anyone with the link may read it.
 * @param {string | undefined} code
 * @param {Record<string, Description>} descriptions
 */
export async function visitReview(code, descriptions) {
  const progress = h("progress", { "aria-label": "Preparing the review", value: 0 });
  const table = code ? await patiently(() => getTable(code)) : null;
  // Without the fragment, an old table's address leads on to its rematch.
  const exit = table
    ? { label: "Podium", href: tablePath(table.code) + (table.next ? "#result" : "") }
    : { label: "Home", href: HOME };
  setTitle("Review");
  showScreen(
    h(
      "div",
      { class: "page preparing", "data-screen": "preparing" },
      owl(),
      h("h1", {}, "The professor is in"),
      h("p", { class: "lead" }, "Weighing every choice in the game…"),
      progress,
      h("a", { class: "button", href: exit.href }, exit.label),
    ),
  );
  const id = code ? await patiently(() => reviewTable(code)) : location.hash.split("=")[1];
  if (!id) throw new Error("This link names no review. Open the record from the home screen.");
  const review = await prepared(id, progress);
  const seat = code
    ? visits().find((visit) => visit.code === code)?.you
    : review.players.findIndex(({ name }) => name === playerName.get());
  const you = typeof seat === "number" && review.players[seat] ? seat : null;
  const description = descriptions[review.game];
  setTitle("Review", description.title);
  showScreen(reviewScreen({ id, review, description, you, exit }));
}

/**
 * @param {string} id
 * @param {HTMLProgressElement} bar
 * @returns {Promise<Review>}
 */
async function prepared(id, bar) {
  for (;;) {
    const { progress, review } = await patiently(() => getReview(id));
    if (review) return review;
    bar.value = progress;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
