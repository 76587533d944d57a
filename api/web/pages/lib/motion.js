import { useLayoutEffect, useRef } from "../vendor/preact.js";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A ref for an element whose children slide to their new places when they are rearranged. */
export function useSlide() {
  const parent = useRef(/** @type {HTMLElement | null} */ (null));
  const tops = useRef(/** @type {WeakMap<Element, number>} */ (new WeakMap()));
  useLayoutEffect(() => {
    for (const child of parent.current?.children ?? []) {
      const top = /** @type {HTMLElement} */ (child).offsetTop;
      const shift = (tops.current.get(child) ?? top) - top;
      tops.current.set(child, top);
      if (Math.abs(shift) > 4 && !prefersStillness()) {
        const frames = { transform: [`translateY(${shift}px)`, "none"] };
        child.animate(frames, { duration: 480, easing: "cubic-bezier(.3, 1.25, .5, 1)" });
      }
    }
  });
  return parent;
}
