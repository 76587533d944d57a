import { useLayoutEffect, useState } from "../vendor/preact.js";

/**
 * A value that lives outside the components, and redraws those that read it with `useValue`.
 * @template T
 */
export class Value {
  /** @param {T} current */
  constructor(current) {
    this.current = current;
    /** @type {Set<(value: T) => void>} */
    this.readers = new Set();
  }

  /** @param {T} value */
  set(value) {
    this.current = value;
    for (const reader of this.readers) reader(value);
  }
}

/**
 * @template T
 * @param {Value<T>} value
 */
export function useValue(value) {
  const [, redraw] = useState(value.current);
  useLayoutEffect(() => {
    value.readers.add(redraw);
    redraw(value.current);
    return () => void value.readers.delete(redraw);
  }, [value]);
  return value.current;
}
