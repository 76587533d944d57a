import { Value } from "./value.js";

export const route = new Value(location.pathname);
addEventListener("popstate", () => route.set(location.pathname));

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  route.set(location.pathname);
}
