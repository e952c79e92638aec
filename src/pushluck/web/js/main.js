import { GAMES } from "./games.js";
import { describeGames } from "./net/api.js";
import { codeInAddress, reviewInAddress } from "./net/routes.js";
import { homeScreen } from "./screens/home.js";
import { problemScreen } from "./screens/problem.js";
import { visitTable } from "./screens/table.js";
import { listenForKeys } from "./ui/keys.js";
import { showScreen } from "./ui/page.js";
import { followTheme } from "./ui/preferences.js";
import { reason } from "./ui/words.js";

// A page that Back restores from memory has a dead socket and spent tokens.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// A review's address differs from its podium's, or from home, only in the fragment.
const reviewing = reviewInAddress();
addEventListener("hashchange", () => {
  if (reviewing || reviewInAddress()) location.reload();
});

followTheme();
listenForKeys();

try {
  const descriptions = await describeGames(Object.keys(GAMES));
  const code = codeInAddress();
  if (reviewing) await (await import("./review/visit.js")).visitReview(code, descriptions);
  else if (code) await visitTable(code, descriptions);
  else showScreen(homeScreen(descriptions));
} catch (error) {
  showScreen(problemScreen(reason(error)));
}
