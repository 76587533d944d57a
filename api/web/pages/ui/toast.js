import { useValue, Value } from "../lib/value.js";
import { html, useEffect, useLayoutEffect, useRef } from "../vendor/preact.js";

const SHOWN_MS = 6000;
const notice = new Value(/** @type {{ text: string } | null} */ (null));

/**
 * Tells the player why something failed. Made for `promise.catch(complain)`.
 * @param {Error} problem
 */
export function complain(problem) {
  notice.set({ text: problem.message });
  return null;
}

export function Toast() {
  const shown = useValue(notice);
  const toast = useRef(/** @type {HTMLElement | null} */ (null));
  // A popover shows above an open dialog.
  useLayoutEffect(() => toast.current?.showPopover?.(), [shown]);
  useEffect(() => {
    const timer = setTimeout(() => notice.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown && html`<p key=${shown} ref=${toast} class="toast" role="alert" popover="manual">${shown.text}</p>`;
}
