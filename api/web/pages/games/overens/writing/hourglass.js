/** @import { Props } from "../types.js" */
import { useCountdown } from "../../../lib/clock.js";
import { texts } from "../../../lib/texts.js";
import { Icon } from "../../../ui/icon.js";
import { useChime } from "../../../ui/sound.js";
import { html } from "../../../vendor/preact.js";

const t = texts({
  left: { en: "Seconds left", pl: "Pozostało sekund" },
  hurry: { en: "Ten seconds left!", pl: "Zostało dziesięć sekund!" },
});

const HURRY = 10;
const GLASS = "M8 5h24c0 14-9 17-9 23s9 9 9 23H8c0-14 9-17 9-23S8 19 8 5z";

/** @param {Props} props */
export function Hourglass({ room: { view, seenAt } }) {
  const paused = view.clock?.paused;
  const left = useCountdown(view.clock?.left_ms, seenAt, paused);
  useChime(left, left === 0 ? [-5, -8, -12] : left !== null && left <= HURRY / 2 && [12]);
  if (left === null) return null;
  const sand = 17 * Math.min(1, left / (view.options.seconds ?? left));
  const running = left > 0 && !paused;
  const hurry = running && left <= HURRY;
  return html`
    <div class="hourglass ${hurry ? "hurry" : ""}">
      <svg viewBox="0 0 40 56" aria-hidden="true">
        <clipPath id="glass"><path d=${GLASS} /></clipPath>
        <path class="glass" d=${GLASS} />
        <g class="sand" clip-path="url(#glass)">
          <rect y=${28 - sand} width="40" height=${sand} />
          <path d="M0 ${58 - (17 - sand)}l20-7 20 7V70H0z" />
          ${running && html`<path class="stream" d="M20 28v23" />`}
        </g>
        <path class="ends" d="M6 4h28M6 52h28" />
      </svg>
      <b role="timer" aria-label=${t.left}>${left}</b>
      ${paused && html`<${Icon} name="pause" />`}
      <span class="spoken" role="status">${hurry && t.hurry}</span>
    </div>
  `;
}
