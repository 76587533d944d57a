import { useValue, Value } from "../lib/value.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

const SHOWN_MS = 6000;
const MOST = 3;
const notices = new Value(/** @type {{ text: string, role: "alert" | "status" }[]} */ ([]));

/** @type {(text: string, role: "alert" | "status") => void} */
function show(text, role) {
  const notice = { text, role };
  const kept = notices.current.filter((other) => other.text !== text && other.role !== "alert");
  notices.set([...kept, notice].slice(-MOST));
  setTimeout(() => notices.set(notices.current.filter((other) => other !== notice)), SHOWN_MS);
}

/**
 * Tells the player why something failed. Made for `promise.catch(complain)`.
 * @param {Error} problem
 */
export function complain(problem) {
  show(problem.message, "alert");
  return null;
}

/**
 * Tells the player what has just happened.
 * @param {string} text
 */
export const announce = (text) => show(text, "status");

/** Notices float above the page for a few seconds. They move nothing, and taps go through them. */
export function Toast() {
  const shown = useValue(notices);
  const toasts = useRef(/** @type {HTMLElement | null} */ (null));
  // A popover shows above an open dialog.
  useLayoutEffect(() => toasts.current?.showPopover?.(), [shown]);
  if (!shown.length) return null;
  return html`
    <div key=${shown[shown.length - 1]} ref=${toasts} class="toasts" popover="manual">
      ${shown.map(({ text, role }) => html`<p class="toast" role=${role}>${text}</p>`)}
    </div>
  `;
}
