/** What has been typed on this device, kept through a reload. Each of a seat's rounds has its own place. */
/** @import { Table } from "../types.js" */
import { device } from "../../../lib/storage.js";
import { useState } from "../../../vendor/preact.js";

const MOST = 12;

/** @type {(room: Table, round?: number) => string} */
export const ownerOf = ({ code, view }, round = view.round) => `${code} ${view.you} ${round}`;

/** The single `draft` is how the first release kept it. @type {() => any[]} */
const everything = () => device.load("drafts") ?? [device.load("draft")].filter(Boolean);

/** @param {string} owner */
export const recall = (owner) => everything().find((kept) => kept.owner === owner);

/**
 * As `useState`, but the value is kept on the device. A change is a function of the newest value: an effect can run
 * between a keystroke and its render, and would wipe the keystroke if it wrote back the value that it had seen.
 * @template {object} T
 * @param {string} owner
 * @param {T} blank
 * @returns {[T, (change: (value: T) => T) => void]}
 */
export function useKept(owner, blank) {
  const [value, setValue] = useState(() => /** @type {T} */ (recall(owner) ?? blank));
  /** @param {(value: T) => T} change */
  const keep = (change) =>
    setValue((old) => {
      const next = change(old);
      const others = everything().filter((kept) => kept.owner !== owner);
      if (next !== old) device.save("drafts", [...others, { ...next, owner }].slice(-MOST));
      return next;
    });
  return [value, keep];
}
