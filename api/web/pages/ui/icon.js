import { html } from "../vendor/preact.js";

const PATHS = {
  check: "m4 13 5 5L20 6",
  cross: "M6 6l12 12M18 6 6 18",
  equal: "M5 9h14M5 15h14",
  unequal: "M5 9h14M5 15h14M16 4 8 20",
  question: "M8 8c0-5.5 8.5-5.5 8.5 0 0 3.5-4.5 3-4.5 7m0 5v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M4 12h16m-6-7 7 7-7 7",
  skip: "m4 5 7 7-7 7m9-14 7 7-7 7",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  plus: "M12 5v14M5 12h14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  pause: "M8 5v14M16 5v14",
  play: "M7 4v16l13-8z",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  crown: "M4 19 3 7l5 4 4-7 4 7 5-4-1 12z",
  screen: "M3 5h18v12H3zM8 21h8",
  scales: "M12 3v17m-4 1h8M4 7h16M5 7l-3 8q3 3 6 0zm14 0-3 8q3 3 6 0z",
  sleep: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  book: "M12 6Q8 3 3 4v14q5-1 9 2 4-3 9-2V4q-5-1-9 2v14",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  die: "M4 4h16v16H4zM9 9v.1M15 15v.1M15 9v.1M9 15v.1",
  ring: "M2 14a10.3 7 -12 1 0 20-4 10.3 7 -12 1 0-20 4",
  letter: "m5 20 7-16 7 16M8 14h8",
  robot: "M5 8h14v12H5zM12 8V3M9.5 12.5v.1m5-.1v.1M10 16.5h4M2 13v3m20-3v3",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6m3-9q5 6 0 12",
  silence: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{ name: IconName }} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
