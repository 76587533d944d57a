/** The tokens that this browser holds. A tab's own comes first, so that two tabs can be two players. */
import { device, tab } from "../lib/storage.js";

const KEPT = 20;

/** @typedef {{ code: string, token: string }} Seat */

/** @type {() => Seat[]} */
const seats = () => device.load("seats") ?? [];

/**
 * @param {string} code
 * @returns {string | null}
 */
export function tokenFor(code) {
  const asNewPlayer = new URLSearchParams(location.search).has("new");
  return tab.load(`seat.${code}`) ?? (asNewPlayer ? null : seats().find((seat) => seat.code === code)?.token) ?? null;
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  tab.save(`seat.${seat.code}`, seat.token);
  device.save("seats", [...seats(), seat].slice(-KEPT));
}

/** @param {Seat} seat */
export function dropSeat({ code, token }) {
  const others = seats().filter((seat) => seat.code !== code || seat.token !== token);
  tab.save(`seat.${code}`, null);
  device.save("seats", others);
}

/** The room that this browser last sat down in. */
export const lastCode = () => seats().pop()?.code;

/**
 * `kmtw-rzfh` gives `KMTWRZFH`.
 * @param {string} typed
 */
export const readCode = (typed) => typed.replace(/%[0-9a-f]{2}|[^a-z0-9]/gi, "").toUpperCase();

/** @param {string} code */
export const spaced = (code) => code.replace(/^.{4}/, "$& ");
