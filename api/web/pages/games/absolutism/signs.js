/** @import { SymbolName } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { html } from "../../vendor/preact.js";

const NAMES = texts({
  star: { en: "star", pl: "gwiazda" },
  eye: { en: "eye", pl: "oko" },
  fist: { en: "fist", pl: "pięść" },
  key: { en: "key", pl: "klucz" },
  crown: { en: "crown", pl: "korona" },
});

const SHAPES = {
  star: "m12 1 2.7 7.8 8.3.2-6.6 5 2.4 8-6.8-4.8L5.2 22l2.4-8L1 9l8.3-.2z",
  eye: "M0 12Q12-3 24 12 12 27 0 12zm7 0a5 5 0 0 0 10 0 5 5 0 0 0-10 0zm2.5 0a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0z",
  fist: "M4 3h3.5v5H4zm4.3-1.5h3.5V8H8.3zm4.3.5h3.5v8h-3.5zM17 3.5h3.3V10H17zM3 9h8.8v2H20.3v3.5L16 19v4H8v-4l-5-5z",
  key: "M.5 12a5.5 5.5 0 0 1 10.8-1.5H23.5V18h-3v-4.5h-1.5V17h-3v-3.5h-4.7A5.5 5.5 0 0 1 .5 12zm3.3 0a2.2 2.2 0 0 0 4.4 0 2.2 2.2 0 0 0-4.4 0z",
  crown: "M3.5 17 1 5l6.5 5L12 2l4.5 8L23 5l-2.5 12zm0 1.5h17V21h-17z",
  medal:
    "M5 0h14v5l-7 3.5L5 5zm0 16.5a7 7 0 0 0 14 0 7 7 0 0 0-14 0zm7-4.8 1.2 3.3 3.5.1-2.8 2.1 1 3.4-2.9-2-2.9 2 1-3.4-2.8-2.1 3.5-.1z",
  note: "M9 4l12-3v15.5a3.5 3 0 1 1-2.5-2.9V6.5l-7 1.8V19.5A3.8 3.2 0 1 1 9 16.5z",
};

/** @param {{ name: keyof typeof SHAPES }} props */
export function Sign({ name }) {
  return html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${SHAPES[name]} /></svg>`;
}

/**
 * The symbol that lets a warrant or a coup be played.
 * @param {{ name: SymbolName }} props
 */
export function Seal({ name }) {
  return html`<span class="seal"><${Sign} name=${name} />${NAMES[name]}</span>`;
}

/** The Leader: all cap and moustache. */
export function Portrait() {
  return html`
    <svg class="portrait" viewBox="0 0 120 120" aria-hidden="true">
      <path class="cloth" d="M6 120q2-24 34-28h40q32 4 34 28z" />
      <path class="gold" d="m8 104 22-12 5 9-23 12zm104 0L90 92l-5 9 23 12z" />
      <path class="skin" d="M34 46h52v26q0 28-26 30-26-2-26-30z" />
      <path class="cloth" d="M30 44 6 24Q60-16 114 24L90 44z" />
      <path class="gold" d="M30 38h60v8H30zM60 10l3 8h9l-7 6 2 8-7-5-7 5 2-8-7-6h9z" />
      <path d="M30 46h60q-30 18-60 0zm9 14h17v5q-8 8-17 0zm25 0h17v5q-9 8-17 0zm-9 0h10v2H55z" />
      <path d="M60 77q-10-7-19 2-8 7-16-4 0 18 19 15 12-2 16-7 4 5 16 7 19 3 19-15-8 11-16 4-9-9-19-2z" />
    </svg>
  `;
}
