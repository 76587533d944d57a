/** @import { Mode, Pad } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Choice } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icon.js";
import { html } from "../../../vendor/preact.js";

const t = texts({
  answer: { en: "Answer", pl: "Odpowiedź" },
  circle: { en: "Circle answer", pl: "Zakreśl odpowiedź" },
  bet: { en: "Your team's bet", pl: "Zakład drużyny" },
  first: { en: "a word or two…", pl: "słowo lub dwa…" },
});

export const LINES = 5;
const MOST_LINES = 50;
const LONGEST = 100;

/** @type {Pad} */
export const BLANK = { answers: [], circled: null };

/**
 * What the server will take of an answer: not too long, and no half of an emoji.
 * @param {string} text
 */
const clip = (text) => text.slice(0, LONGEST).replace(/\p{Surrogate}/gu, "");

/** @param {KeyboardEvent} event */
function enterMovesOn(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const input = /** @type {HTMLElement} */ (event.currentTarget);
  const lines = [...document.querySelectorAll(".notepad input")];
  const next = lines[lines.indexOf(input) + 1] ?? document.querySelector(".dock .button");
  /** @type {HTMLElement | null} */ (next)?.focus();
}

/** @param {{ title: string, mode: Mode, pad: Pad, limit?: number, locked?: boolean, lang?: string, onChange: (pad: Pad) => void }} props */
export function Notepad({
  title,
  mode,
  pad,
  limit = mode === "most" ? MOST_LINES : LINES,
  locked = false,
  lang,
  onChange,
}) {
  const written = pad.answers.map((answer) => answer !== "").lastIndexOf(true) + 1;
  const length = Math.max(written, Math.min(limit, Math.max(LINES, written + 1)));
  const lines = Array.from({ length }, (_, index) => pad.answers[index] ?? "");

  /** @type {(index: number, text: string) => void} */
  const write = (index, text) =>
    onChange({
      answers: lines.map((line, at) => (at === index ? clip(text) : line)),
      circled: pad.circled === index && !text.trim() ? null : pad.circled,
    });

  return html`
    <div class="notepad paper light" role="group" aria-label=${title}>
      <p class="owner">${title}</p>
      <ol>
        ${lines.map((line, index) => {
          const circled = mode === "circled" && pad.circled === index;
          return html`
            <li class=${circled ? "ringed" : ""}>
              <span aria-hidden="true">${index + 1}</span>
              <input
                aria-label="${t.answer} ${index + 1}"
                value=${line}
                lang=${lang}
                placeholder=${index || locked ? undefined : t.first}
                maxlength=${LONGEST}
                readonly=${locked}
                autocomplete="off"
                autocapitalize="none"
                enterkeyhint="next"
                onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ e) => write(index, e.currentTarget.value)}
                onKeyDown=${enterMovesOn}
              />
              ${
                mode === "circled" &&
                html`
                  <button
                    type="button"
                    aria-label="${t.circle} ${index + 1}"
                    aria-pressed=${circled}
                    disabled=${locked || !line.trim()}
                    onClick=${() => onChange({ answers: lines, circled: circled ? null : index })}
                  >
                    <${Icon} name="ring" />
                  </button>
                `
              }
            </li>
          `;
        })}
      </ol>
    </div>
  `;
}

/** @param {{ value: number | null, onChange: (bet: number) => unknown }} props */
export function Bet({ value, onChange }) {
  const options = Array.from({ length: LINES + 1 }, (_, bet) => [bet, String(bet)]);
  return html`<${Choice} label=${t.bet} value=${value} options=${options} onChange=${onChange} />`;
}
