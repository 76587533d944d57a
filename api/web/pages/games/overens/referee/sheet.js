/** The score sheet of a game played on paper. It lives in the browser, and outlasts a reload. */
/** @import { Colour } from "../../../ui/pawn.js" */
/** @import { Ruling } from "../reveal/rulings.js" */
/** @import { Mode, Pad, Result } from "../types.js" */
import { device } from "../../../lib/storage.js";
import { texts } from "../../../lib/texts.js";
import { COLOURS } from "../../../ui/pawn.js";
import { useState } from "../../../vendor/preact.js";
import { teamName } from "../names.js";
import { BLANK } from "../writing/notepad.js";

/** @typedef {{ colour: Colour, name: string, bet: number | null, notepads: Pad[] }} Team */
/** @typedef {{ question: string, mode: Mode, teams: Team[], rulings: Ruling[], results: Result[] | null }} Round */
/** @typedef {Round & { past: Round[] }} Sheet */
/** @typedef {{ sheet: Sheet, update: (changes: Partial<Sheet>) => void }} SheetProps */

const example = texts({
  question: { en: "What do you associate with a computer?", pl: "Co kojarzy ci się z komputerem?" },
  notepads: {
    en: [
      ["Internet", "Games", "Keyboard", "Mouse", "Monitor"],
      ["Mouse", "Hard drive", "Browser", "Computer game", "Screen"],
    ],
    pl: [
      ["Internet", "Gry", "Klawiatura", "Myszka", "Monitor"],
      ["Myszka", "Dysk twardy", "Przeglądarka", "Gra komputerowa", "Ekran"],
    ],
  },
});

/** @type {(colour: Colour, name?: string) => Team} */
export const newTeam = (colour, name = "") => ({ colour, name, bet: null, notepads: [BLANK, BLANK] });

/** @param {Team} team */
export const nameOf = (team) => team.name.trim() || teamName[team.colour];

/** @type {(teams: Team[]) => Round} */
export const newRound = (teams) => ({
  question: "",
  mode: "basic",
  teams: teams.map(({ colour, name }) => newTeam(colour, name)),
  rulings: [],
  results: null,
});

/** @type {(sheet: Sheet) => Sheet} */
export function withExample(sheet) {
  const notepads = example.notepads.map((answers) => ({ answers, circled: null }));
  const [first, ...others] = sheet.teams;
  return { ...sheet, question: example.question, teams: [{ ...first, notepads }, ...others] };
}

/** @type {(sheet: Sheet) => Sheet} */
export function nextRound({ past, ...round }) {
  return { ...newRound(round.teams), past: [...past, round] };
}

/** @type {(sheet: Sheet) => Sheet} */
export const previousRound = ({ past }) => ({ ...past[past.length - 1], past: past.slice(0, -1) });

/** @type {(round: Round, colour: Colour) => number} */
export const pointsOf = ({ teams, results }, colour) =>
  results?.[teams.findIndex((team) => team.colour === colour)]?.points ?? 0;

/** @returns {SheetProps} */
export function useSheet() {
  const [sheet, setSheet] = useState(
    () => /** @type {Sheet} */ (device.load("sheet") ?? { ...newRound([newTeam(COLOURS[0])]), past: [] }),
  );
  /** @param {Partial<Sheet>} changes */
  const update = (changes) =>
    setSheet((old) => {
      device.save("sheet", { ...old, ...changes });
      return { ...old, ...changes };
    });
  return { sheet, update };
}
