/** @import { Table, Team } from "../types.js" */
import { texts } from "../../../lib/texts.js";

/** @typedef {(typist: string, other: string) => string} Sentence */

const t = texts({
  phones: {
    en: /** @type {Sentence} */ (
      (typist, other) => `${typist} and ${other} share a notepad. ${typist} types for both.`
    ),
    pl: /** @type {Sentence} */ ((typist, other) => `${typist} i ${other} mają wspólny notes. Pisze ${typist}.`),
  },
  paper: {
    en: (/** @type {string} */ other) => `What ${other} writes on paper fills any free lines after the buzzer.`,
    pl: (/** @type {string} */ other) => `To, co ${other} zapisze na kartce, trafi po czasie w wolne linijki.`,
  },
  sheet: {
    en: (/** @type {string} */ names) => `${names} share one sheet of paper.`,
    pl: (/** @type {string} */ names) => `${names} piszą na jednej kartce.`,
  },
});

/**
 * How two people play on one notepad. It is empty for a notepad that people do not share.
 * @type {(room: Table, notepad: Team["notepads"][number]) => string}
 */
export function sharing({ view, names }, { players, typist }) {
  const people = view.players.filter(({ id, computer }) => players.includes(id) && !computer);
  if (people.length < 2) return "";
  const other = people.find(({ id }) => id !== typist);
  if (!typist || !other) return t.sheet(names(players));
  return [t.phones(names([typist]), other.name), other.paper && t.paper(other.name)].filter(Boolean).join(" ");
}

/** @type {(room: Table, teams: Team[]) => string[]} */
export const allSharing = (room, teams) =>
  teams.flatMap(({ notepads }) => notepads.map((notepad) => sharing(room, notepad))).filter(Boolean);
