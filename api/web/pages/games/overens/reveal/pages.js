/** A TV shows long notepads a page at a time, so that their text stays large. */
/** @import { Pad } from "../types.js" */
/** @import { Row } from "./layout.js" */
import { useEffect, useState } from "../../../vendor/preact.js";

export const PAGE_MS = 5000;
const ROWS = 5;

/** @param {Pad[]} notepads */
export const pagesOf = (notepads) =>
  Math.ceil(Math.max(1, ...notepads.map(({ answers }) => answers.filter((text) => text.trim()).length)) / ROWS);

/**
 * The page that has the `wanted` row, or else each page in turn if that is -1.
 * @param {Row[]} rows
 * @param {number} wanted
 * @param {boolean} paged
 */
export function usePage(rows, wanted, paged) {
  const [turns, setTurns] = useState(0);
  const pages = paged ? Math.ceil(rows.length / ROWS) : 1;
  const turning = pages > 1 && wanted < 0;
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [turning]);
  if (pages <= 1) return { rows, place: "" };
  const page = turning ? turns % pages : Math.floor(wanted / ROWS);
  return { rows: rows.slice(page * ROWS, (page + 1) * ROWS), place: `${page + 1}/${pages}` };
}
