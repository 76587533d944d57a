import { html } from "../vendor/preact.js";

/** Each colour wears its own shape, so that nobody need tell pawns apart by colour. */
const EMBLEMS = {
  red: "M20 47c-10-6-8-13-3.5-13q2.5 0 3.5 2.5 1-2.5 3.5-2.5c4.5 0 6.5 7-3.5 13z",
  blue: "M20 31.5q5.5 7 5.5 10a5.5 5.5 0 0 1-11 0q0-3 5.5-10z",
  green: "m20 31 5 7h-2.5l5 6.5h-6V48h-3v-3.5h-6l5-6.5H15z",
  yellow: "m20 32 2.3 5 5.5.7-4 3.8 1 5.5-4.8-2.7-4.8 2.7 1-5.5-4-3.8 5.5-.7z",
};

/** @typedef {keyof typeof EMBLEMS} Colour */

export const COLOURS = /** @type {Colour[]} */ (Object.keys(EMBLEMS));

/** @param {{ colour: Colour, cheering?: boolean }} props */
export function Pawn({ colour, cheering = false }) {
  return html`
    <svg class="pawn ${colour}" viewBox="0 0 40 54" aria-hidden="true">
      <path class="body" d="M14 23C12 33 4 40 4 48q0 4 16 4t16-4c0-8-8-15-10-25z" />
      <circle class="body" cx="20" cy="14.5" r="12.5" />
      <path class="emblem" d=${EMBLEMS[colour]} />
      ${
        cheering
          ? html`<path class="face" d="M13 13q2-3 4 0m6 0q2-3 4 0M16 18q4 7 8 0z" />`
          : html`<path class="face" d="M15.5 11.5v2m9-2v2M16.5 19q3.5 3 7 0" />`
      }
    </svg>
  `;
}

/** @param {{ colours?: Colour[] }} props */
export function Parade({ colours = COLOURS }) {
  return html`<div class="parade">${colours.map((colour) => html`<${Pawn} colour=${colour} />`)}</div>`;
}
