/** The score sheet of a game played on paper. It lives in the browser, which shows the same one in every tab. */
/** @import { Colour } from "../../../ui/pawn.js" */
/** @import { Ruling } from "../reveal/rulings.js" */
/** @import { Standing } from "../board.js" */
/** @import { Mode, Pad, Result } from "../types.js" */
import { device } from "../../../lib/storage.js";
import { texts } from "../../../lib/texts.js";
import { COLOURS } from "../../../ui/pawn.js";
import { useEffect, useState } from "../../../vendor/preact.js";
import { GOAL, ROUNDS } from "../board.js";
import { teamName } from "../names.js";
import { BLANK } from "../writing/notepad.js";

/**
 * @typedef {object} Team
 * @property {Colour} colour
 * @property {string} name
 * @property {number | null} bet
 * @property {Pad[]} notepads
 * @property {number} [since] how many rounds were played before it came, perhaps by another team of its colour
 */
/**
 * @typedef {object} Round
 * @property {string} question
 * @property {Mode} mode
 * @property {Team[]} teams
 * @property {Colour[]} [tied] those who play, if it is a tie-break
 * @property {Ruling[]} rulings
 * @property {Result[] | null} results one for each team that plays
 * @property {boolean} [stale] whether the rulings have changed since the results came
 */
/** @typedef {Round & { past: Round[], over?: boolean, lastGame?: Standing[] }} Sheet */
/** @typedef {{ sheet: Sheet, update: (change: (sheet: Sheet) => Sheet) => void }} SheetProps */

const KEY = "sheet";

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

/** @type {(colour: Colour, since: number, name?: string) => Team} */
export const newTeam = (colour, since, name = "") => ({ colour, name, since, bet: null, notepads: [BLANK, BLANK] });

/** @param {Team} team */
export const nameOf = (team) => team.name.trim() || teamName[team.colour];

/** @type {(teams: Team[]) => Round} */
const newRound = (teams) => ({
  question: "",
  mode: "basic",
  teams: teams.map(({ colour, since = 0, name }) => newTeam(colour, since, name)),
  rulings: [],
  results: null,
});

/** @type {(sheet: Sheet) => Sheet} */
export function withExample(sheet) {
  const notepads = example.notepads.map((answers) => ({ answers, circled: null }));
  const [first, ...others] = sheet.teams;
  return { ...sheet, question: example.question, teams: [{ ...first, notepads }, ...others] };
}

/** @param {Round} round */
export const playing = ({ teams, tied }) => teams.filter(({ colour }) => tied?.includes(colour) ?? true);

/** @type {(round: Round, colour: Colour) => number} */
const pointsOf = (round, colour) =>
  round.results?.[playing(round).findIndex((team) => team.colour === colour)]?.points ?? 0;

/** @type {(sheet: Sheet) => Standing[]} */
export function totals(sheet) {
  const rounds = sheet.results ? [...sheet.past, sheet] : sheet.past;
  return sheet.teams.map((team) => {
    const points = rounds.slice(team.since).map((round) => pointsOf(round, team.colour));
    const score = points.reduce((sum, more) => sum + more, 0);
    return { colour: team.colour, name: nameOf(team), players: points.length > 1 ? points.join(" + ") : "", score };
  });
}

/**
 * The teams in the lead once the goal or the last round is reached, and none before. One wins; more play a tie-break.
 * @param {Sheet} sheet
 */
export function finalists(sheet) {
  const teams = totals(sheet).filter(({ colour }) => sheet.tied?.includes(colour) ?? true);
  const best = Math.max(...teams.map(({ score }) => score));
  const decisive = best >= GOAL || sheet.past.length + 1 >= ROUNDS || sheet.tied;
  return decisive ? teams.filter(({ score }) => score === best) : [];
}

/** @type {(sheet: Sheet) => Sheet} */
export function moveOn(sheet) {
  const leaders = finalists(sheet).map(({ colour }) => colour);
  if (leaders.length === 1) return { ...sheet, over: true };
  const { past, lastGame, ...round } = sheet;
  return { ...newRound(round.teams), tied: leaders.length ? leaders : undefined, past: [...past, round], lastGame };
}

/** @type {(sheet: Sheet) => Sheet} */
export const previousRound = ({ past, lastGame }) => ({ ...past[past.length - 1], past: past.slice(0, -1), lastGame });

/** @type {(sheet: Sheet) => Sheet} */
export function newGame(sheet) {
  return { ...newRound(sheet.teams.map((team) => ({ ...team, since: 0 }))), past: [], lastGame: totals(sheet) };
}

/** @returns {Sheet} */
export const storedSheet = () => device.load(KEY) ?? { ...newRound([newTeam(COLOURS[0], 0)]), past: [] };

/**
 * Every change is made to the sheet as it is stored now, so it cannot undo one made in another tab.
 * @returns {SheetProps}
 */
export function useSheet() {
  const [sheet, setSheet] = useState(storedSheet);
  useEffect(() => {
    const stopped = new AbortController();
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => setSheet(storedSheet()), { signal: stopped.signal });
    }
    return () => stopped.abort();
  }, []);
  /** @type {SheetProps["update"]} */
  function update(change) {
    const changed = change(storedSheet());
    device.save(KEY, changed);
    setSheet(changed);
  }
  return { sheet, update };
}
