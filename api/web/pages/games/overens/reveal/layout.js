/** Where each answer stands in the reveal. */
/** @import { Pad, Pair, Place } from "../types.js" */

/** @typedef {{ text: string, index: number }} Answer */
/** @typedef {{ sides: (Answer | undefined)[], link?: Pair }} Row */

/** @type {(one: Place, other: Place) => boolean} */
export const samePlace = (one, other) => one.a_index === other.a_index && one.b_index === other.b_index;

/**
 * Each link gets a row with its two answers side by side, and the unlinked answers follow as written.
 * A link to an answer that an earlier link has taken is left `aside`.
 * @param {Pad[]} notepads
 * @param {Pair[]} links
 */
export function layOut(notepads, links) {
  const [left, right] = notepads.map(
    (pad) => new Map(pad.answers.flatMap((text, index) => (text.trim() ? [[index, { text, index }]] : []))),
  );
  /** @type {Row[]} */
  const rows = [];
  /** @type {Pair[]} */
  const aside = [];
  for (const link of links) {
    if (left.has(link.a_index) && right.has(link.b_index)) {
      rows.push({ sides: [left.get(link.a_index), right.get(link.b_index)], link });
      left.delete(link.a_index);
      right.delete(link.b_index);
    } else {
      aside.push(link);
    }
  }
  const [a, b] = [[...left.values()], [...right.values()]];
  for (let row = 0; row < Math.max(a.length, b.length); row++) rows.push({ sides: [a[row], b[row]] });
  return { rows, aside };
}
