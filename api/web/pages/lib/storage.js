/** What the browser remembers. Where storage is full or forbidden, it lasts until the page is closed. */

const PREFIX = "overens.v1.";
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {"localStorage" | "sessionStorage"} kind */
function shelf(kind) {
  return {
    /** @param {string} key */
    load(key) {
      try {
        return JSON.parse(unsaved.get(kind + key) ?? window[kind].getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value
     */
    save(key, value) {
      try {
        window[kind].setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(kind + key);
      } catch {
        unsaved.set(kind + key, JSON.stringify(value));
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");
