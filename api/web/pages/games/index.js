/** @import { Game } from "../types.js" */
import { absolutism } from "./absolutism/game.js";
import { overens } from "./overens/game.js";

/**
 * Every game, under the name that the API and its folder use.
 * @type {Record<string, Game<any>>}
 */
export const games = { overens, absolutism };
