/** What the teams and the modes are called. */
/** @import { IconName } from "../../ui/icon.js" */
/** @import { Mode } from "./types.js" */
import { count, texts } from "../../lib/texts.js";

export const teamName = texts({
  red: { en: "Red Hearts", pl: "Czerwone Serca" },
  blue: { en: "Blue Drops", pl: "Niebieskie Krople" },
  green: { en: "Green Firs", pl: "Zielone Choinki" },
  yellow: { en: "Yellow Stars", pl: "Żółte Gwiazdy" },
});

export const modeName = texts({
  basic: { en: "Matching or Not", pl: "Dopasowani albo nie" },
  most: { en: "Most Matching", pl: "Najbardziej dopasowani" },
  gamblers: { en: "Matching Gamblers", pl: "Dopasowani hazardziści" },
  circled: { en: "100% Matching", pl: "Dopasowani na 100%" },
  letter: { en: "Matching Letter", pl: "Dopasowana litera" },
});

export const modeRule = texts({
  basic: {
    en: "Write up to five answers: each one that your partner also writes scores a point.",
    pl: "Wpisz do pięciu odpowiedzi: każda, którą wpisze też twój partner, to punkt.",
  },
  most: {
    en: "Write as many answers as you can: only the team with the most matches scores.",
    pl: "Wpisz jak najwięcej odpowiedzi: punktuje tylko drużyna z największą liczbą par.",
  },
  gamblers: {
    en: "Bet together on how many matches you will have: an exact hit doubles your points.",
    pl: "Obstawcie razem, ile będziecie mieć par: dokładne trafienie podwaja punkty.",
  },
  circled: {
    en: "Circle your surest answer: if it matches your partner's circled one, your points double.",
    pl: "Zakreśl swój pewniak: jeśli pasuje do pewniaka partnera, punkty liczą się podwójnie.",
  },
  letter: {
    en: "You see the first letter of each of your partner's answers; each match scores a point.",
    pl: "Widzisz pierwsze litery odpowiedzi partnera; każda para to punkt.",
  },
});

/** @type {Record<Mode, IconName>} */
export const MODE_ICONS = { basic: "equal", most: "list", gamblers: "die", circled: "ring", letter: "letter" };
export const MODES = /** @type {Mode[]} */ (Object.keys(MODE_ICONS));

export const amount = texts({
  points: {
    en: (/** @type {number} */ n) => count(n, "point", "points"),
    pl: (/** @type {number} */ n) => count(n, "punkt", "punkty", "punktów"),
  },
  matches: {
    en: (/** @type {number} */ n) => count(n, "match", "matches"),
    pl: (/** @type {number} */ n) => count(n, "para", "pary", "par"),
  },
});
