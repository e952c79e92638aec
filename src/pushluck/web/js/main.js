import { GAMES } from "./games.js";
import { describeGames } from "./net/api.js";
import { codeInAddress } from "./net/routes.js";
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

followTheme();
listenForKeys();

try {
  const descriptions = await describeGames(Object.keys(GAMES));
  const code = codeInAddress();
  if (code) await visitTable(code, descriptions);
  else showScreen(homeScreen(descriptions));
} catch (error) {
  showScreen(problemScreen(reason(error)));
}
