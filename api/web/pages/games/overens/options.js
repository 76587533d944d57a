/** @import { Props } from "./types.js" */
import { request } from "../../lib/api.js";
import { count, LANGUAGES, texts } from "../../lib/texts.js";
import { Button, Choice } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { html, useState } from "../../vendor/preact.js";

const t = texts({
  language: { en: "Language of the cards", pl: "Język kart" },
  rules: { en: "Rules", pl: "Zasady" },
  basic: { en: "Classic", pl: "Klasyczne" },
  variant: { en: "Variant: five modes", pl: "Wariant: pięć trybów" },
  time: { en: "Seconds a round", pl: "Sekundy na rundę" },
  noClock: { en: "No clock", pl: "Bez zegara" },
  cards: { en: "Cards", pl: "Karty" },
  family: { en: "For everyone", pl: "Rodzinne" },
  adult: { en: "Adult cards too", pl: "Też dla dorosłych" },
  upload: { en: "Use your own deck", pl: "Wgraj własną talię" },
  formats: {
    en: "A text file with a question a line, or a CSV with a “question” column.",
    pl: "Plik tekstowy z jednym pytaniem w wierszu albo CSV z kolumną „pytanie”.",
  },
  ownDeck: {
    en: (/** @type {number} */ n) => `Your own deck: ${count(n, "question", "questions")}`,
    pl: (/** @type {number} */ n) => `Własna talia: ${count(n, "pytanie", "pytania", "pytań")}`,
  },
  standard: { en: "Back to the standard deck", pl: "Wróć do zwykłej talii" },
});

const SECONDS = [30, 60, 90, 120];

/** @param {Props} props */
export function Options({ room }) {
  const { options } = room.view;
  const times = [...new Set([...SECONDS, options.seconds ?? 60])].sort((a, b) => a - b);
  /** @type {(name: keyof typeof options, label: string, choices: unknown[][]) => unknown} */
  const choice = (name, label, choices) => html`
    <${Choice}
      label=${label}
      value=${options[name]}
      options=${choices}
      onChange=${(/** @type {unknown} */ value) => room.send({ type: "configure", [name]: value })}
    />
  `;
  return html`
    ${choice("rules", t.rules, Object.entries({ basic: t.basic, variant: t.variant }))}
    ${choice("seconds", t.time, [...times.map((seconds) => [seconds, seconds]), [null, t.noClock]])}
    ${choice("language", t.language, Object.entries(LANGUAGES))}
    ${choice("adult", t.cards, [
      [false, t.family],
      [true, t.adult],
    ])}
    <${OwnDeck} room=${room} />
  `;
}

/** @param {Props} props */
export function Summary({ room }) {
  const { options, deck } = room.view;
  const chosen = [
    t[options.rules],
    options.seconds ? `${options.seconds} s` : t.noClock,
    LANGUAGES[options.language],
    options.adult && t.adult,
    deck.home_made && t.ownDeck(deck.questions_left),
  ];
  return html`<ul class="row centred">${chosen.map((text) => text && html`<li class="tag">${text}</li>`)}</ul>`;
}

/** @param {Props} props */
export function OwnDeck({ room }) {
  const { deck } = room.view;
  const [fault, setFault] = useState("");

  /** @param {File} [body] */
  async function change(body) {
    setFault("");
    const options = { method: body ? "PUT" : "DELETE", token: room.token, body };
    await request(`/v1/games/${room.code}/deck`, options).catch((problem) => setFault(problem.message));
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function upload({ currentTarget: input }) {
    if (input.files?.length) await change(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }

  return html`
    <label class="button"><input type="file" class="spoken" onChange=${upload} /><${Icon} name="plus" />${t.upload}</label>
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
    <p class="soft" role="status">${deck.home_made && !deck.spent ? t.ownDeck(deck.questions_left) : t.formats}</p>
    ${deck.home_made && html`<${Button} look="quiet small" onClick=${() => change()}>${t.standard}<//>`}
  `;
}
