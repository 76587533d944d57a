import { useEffect } from "../vendor/preact.js";

/** Keeps the screen on. A browser offers this only over HTTPS, may refuse it, and lets go when the page is hidden. */
export function useAwake() {
  useEffect(() => {
    const ask = () => navigator.wakeLock?.request("screen").catch(() => undefined);
    let held = ask();
    function askAgain() {
      if (!document.hidden) held = ask();
    }
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      document.removeEventListener("visibilitychange", askAgain);
      held?.then((lock) => lock?.release());
    };
  }, []);
}
