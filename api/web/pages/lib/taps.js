/**
 * No control acts on a tap that was meant for what stood there a moment ago. This watches the whole page, so a
 * control needs no code of its own. One that keeps its place and label but changes its meaning needs a new `key`.
 */

const CONTROLS = "button, a, summary, label, select, input[type=radio], input[type=checkbox]";
const MOMENT_MS = 500;
const THUMB_PX = 24;
const SURVEY_MS = 150;
/** A busy phone hands a tap over late. But if it dates its taps wrongly, no control may be dead for longer than this. */
const KEPT_MS = 2000;

/** @typedef {{ label: string, box: DOMRect }} Spot */

/** @type {Map<Element, Spot>} */
let spots = new Map();
/** @type {{ at: number, control: Element, was?: Spot, now?: Spot }[]} */
let changes = [];

/** The controls that can be tapped now. An open dialog hides all others. */
function findSpots() {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  /** @type {Map<Element, Spot>} */
  const found = new Map();
  for (const control of layer.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (box.width) found.set(control, { box, label: `${control.getAttribute("aria-label")} ${control.textContent}` });
  }
  return found;
}

/** Notes each control that has come, gone, moved or been relabelled. What the player scrolls has not moved. */
function survey({ scrolled = false } = {}) {
  const [before, at] = [spots, performance.now()];
  spots = findSpots();
  changes = changes.filter((change) => change.at > at - KEPT_MS);
  for (const control of new Set([...before.keys(), ...spots.keys()])) {
    const [was, now] = [before.get(control), spots.get(control)];
    const moved = !scrolled && (was?.box.x !== now?.box.x || was?.box.y !== now?.box.y);
    if (moved || was?.label !== now?.label) changes.push({ at, control, was, now });
  }
}

/**
 * Whether the tapped control was elsewhere a moment ago, or said something else, or lay under one that has gone.
 * @param {MouseEvent} tap
 */
function missesItsTarget({ target, timeStamp, clientX: x, clientY: y }) {
  const tapped = /** @type {Element} */ (target).closest(CONTROLS);
  survey();
  return changes.some(({ at, control, was, now }) => {
    if (!tapped || at < timeStamp - MOMENT_MS) return false;
    const stoodThere = was && x >= was.box.left && x <= was.box.right && y >= was.box.top && y <= was.box.bottom;
    return control === tapped ? !stoodThere || was.label !== now?.label : stoodThere && !now;
  });
}

export function guardTaps() {
  /** The last tap that counted, or that repeated one which did. */
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  /** A label passes its click on to its input, and that is no second tap. */
  let pressed = false;

  /** @param {MouseEvent} tap */
  function judge(tap) {
    if (!pressed || !tap.detail) return; // the keyboard aims by focus, not by place
    pressed = false;
    const { timeStamp, clientX, clientY } = tap;
    const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < THUMB_PX;
    const repeats = near && Math.abs(timeStamp - last.timeStamp) < MOMENT_MS;
    const misses = missesItsTarget(tap);
    if (repeats || !misses) last = { timeStamp, clientX, clientY };
    if (!repeats && !misses) return;
    tap.preventDefault();
    tap.stopImmediatePropagation();
  }

  const early = { capture: true };
  addEventListener("mousedown", () => (pressed = true), early);
  addEventListener("click", judge, early);
  addEventListener("scroll", () => survey({ scrolled: true }), early);
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => survey()).observe(document.body, everything);
  setInterval(survey, SURVEY_MS); // animations and late fonts move things too
}
