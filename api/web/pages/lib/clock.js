import { useEffect, useState } from "../vendor/preact.js";

/**
 * Whole seconds left of `leftMs`, which was true at `seenAt`. The device's date and time play no part.
 * @param {number | null | undefined} leftMs
 * @param {number} seenAt
 */
export function useCountdown(leftMs, seenAt, paused = false) {
  const [, redraw] = useState(0);
  const left = leftMs == null ? null : Math.max(0, leftMs - (paused ? 0 : performance.now() - seenAt));
  useEffect(() => {
    if (!left || paused) return;
    const timer = setTimeout(() => redraw((tick) => tick + 1), (left % 1000) + 10);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
