/** @import { Game } from "./types.js" */
import { pigOptions } from "./pig/options.js";
import { pigPoster } from "./pig/poster.js";
import { pigScreen } from "./pig/screen.js";
import { pigRecap } from "./podium/pig.js";
import { snakeOilRecap } from "./podium/snake-oil.js";
import { snakeOilOptions } from "./snake-oil/options.js";
import { snakeOilPoster } from "./snake-oil/poster.js";
import { snakeOilScreen } from "./snake-oil/screen.js";

/**
 * The games that this app can draw, in the order of the home screen.
 * @type {Record<string, Game>}
 */
export const GAMES = {
  "snake-oil": {
    screen: snakeOilScreen,
    poster: snakeOilPoster,
    recap: snakeOilRecap,
    options: snakeOilOptions,
  },
  pig: { screen: pigScreen, poster: pigPoster, recap: pigRecap, options: pigOptions },
};
