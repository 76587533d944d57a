/** @import { Language } from "../types.js" */
import { device } from "./storage.js";
import { Value } from "./value.js";

/** Each by its own name. */
export const LANGUAGES = { pl: "Polski", en: "English" };

/** @returns {Language} */
function preferred() {
  const wanted = [device.load("language"), ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  return wanted.find((tag) => tag === "pl" || tag === "en") ?? "en";
}

export const language = new Value(preferred());

/** @param {Language} chosen */
export function chooseLanguage(chosen) {
  device.save("language", chosen);
  language.set(chosen);
}

/**
 * Turns `{ join: { en: "Join", pl: "Dołącz" } }` into an object whose `join` is in the reader's language.
 * A text with blanks is a function. The type check refuses a text that lacks a language.
 * @template {Record<string, Record<Language, unknown>>} T
 * @param {T} table
 * @returns {{ readonly [K in keyof T]: T[K]["en"] }}
 */
export function texts(table) {
  const getters = Object.entries(table).map(([key, text]) => [key, { get: () => text[language.current] }]);
  return Object.create(null, Object.fromEntries(getters));
}

/**
 * A number with its noun: `count(5, "punkt", "punkty", "punktów")`, `count(5, "point", "points")`.
 * @param {number} number
 * @param {string} one
 * @param {string} few
 */
export function count(number, one, few, many = few) {
  const form = new Intl.PluralRules("pl").select(number);
  return `${number} ${form === "one" ? one : form === "few" ? few : many}`;
}

/** @param {readonly string[]} items */
export function list(items) {
  const and = language.current === "pl" ? " i " : " and ";
  return items.length > 1 ? items.slice(0, -1).join(", ") + and + items[items.length - 1] : items.join("");
}
