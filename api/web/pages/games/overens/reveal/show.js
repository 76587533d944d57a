/** @import { Result } from "../types.js" */
import { useEffect, useMemo, useState } from "../../../vendor/preact.js";

const READ_MS = 1900;
const PAIR_MS = 1400;
const ALL_PAIRS_MS = 9000;
const TOTAL_MS = 2600;
const NEAR_MISSES_MS = 2000;

/**
 * The moments of the reveal. At each, `joined` pairs of `team` are together; Infinity adds near misses and the total.
 * @param {Result[]} results
 * @param {number[]} teams
 */
function script(results, teams) {
  let endsAt = performance.now();
  return teams.flatMap((team) => {
    const { pairs, near_misses } = results[team];
    const beats = [
      [0, READ_MS],
      ...pairs.map((_, index) => [index + 1, Math.min(PAIR_MS, ALL_PAIRS_MS / pairs.length)]),
      [Infinity, TOTAL_MS + (near_misses.length ? NEAR_MISSES_MS : 0)],
    ];
    return beats.map(([joined, length]) => {
      endsAt += length;
      return { team, joined, endsAt };
    });
  });
}

/**
 * Plays the reveal team by team, if `live`, and then rests on one team. Every device starts on the same view, so they
 * keep in step with no help from the server. `turnTo` ends the show on this device.
 * @param {Result[]} results
 * @param {number[]} teams those to reveal
 * @param {{ live: boolean, home?: number }} options
 */
export function useShow(results, teams, { live, home = teams[0] }) {
  const moments = useMemo(() => (live ? script(results, teams) : []), []);
  const [chosen, turnTo] = useState(live ? null : home);
  const [, redraw] = useState(0);
  const moment = chosen === null ? moments.find(({ endsAt }) => endsAt > performance.now()) : undefined;
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => redraw((tick) => tick + 1), moment.endsAt - performance.now() + 10);
    return () => clearTimeout(timer);
  });
  const team = moment?.team ?? chosen ?? teams[teams.length - 1];
  const joined = moment?.joined ?? Infinity;
  const hidden = moment ? teams.filter((other) => other > team || (other === team && joined < Infinity)) : [];
  return { playing: Boolean(moment), team, joined, hidden, turnTo, skip: () => turnTo(home) };
}
