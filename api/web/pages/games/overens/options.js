/** @import { Props } from "./types.js" */
import { LANGUAGES, texts } from "../../lib/texts.js";
import { Choice } from "../../ui/controls.js";
import { html } from "../../vendor/preact.js";
import { t as aboutDeck, OwnDeck } from "./deck.js";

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
    deck.home_made && aboutDeck.ownDeck(deck.questions_left),
  ];
  return html`<ul class="row centred">${chosen.map((text) => text && html`<li class="tag">${text}</li>`)}</ul>`;
}
