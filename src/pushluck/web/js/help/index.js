/** @import { Help } from "./types.js" */
import { pigHelp } from "./pig.js";
import { snakeOilHelp } from "./snake-oil.js";

/** @type {Record<string, Help>} */
export const HELP = { pig: pigHelp, "snake-oil": snakeOilHelp };
