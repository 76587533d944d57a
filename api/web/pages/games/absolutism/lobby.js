/** @import { AbsolutismView, Props } from "./types.js" */
import { count, LANGUAGES, texts } from "../../lib/texts.js";
import { Button, Choice, Heading } from "../../ui/controls.js";
import { html } from "../../vendor/preact.js";
import { Portrait } from "./signs.js";

const t = texts({
  adults: { en: "Adults only", pl: "Tylko dla dorosłych" },
  warning: {
    en: "This game mocks dictators and their bureaucrats, with dark humour and some sex and drink.",
    pl: "Ta gra kpi z dyktatorów i ich urzędników. Jest w niej czarny humor oraz trochę seksu i alkoholu.",
  },
  ofAge: {
    en: (/** @type {number} */ age) => `I am ${age} or over`,
    pl: (/** @type {number} */ age) => `Mam co najmniej ${age} lat`,
  },
  back: { en: "Take me back", pl: "Wracam" },
  oldest: { en: "Who is the oldest? They lead first", pl: "Kto jest najstarszy? Zostanie pierwszym Wodzem" },
  first: { en: "First Leader", pl: "Pierwszy Wódz" },
  length: { en: "Rounds", pl: "Liczba rund" },
  whole: { en: "Whole deck", pl: "Cała talia" },
  long: {
    en: "The whole deck takes a long evening. Eight rounds make a good first game.",
    pl: "Cała talia to długi wieczór. Na pierwszy raz wystarczy osiem rund.",
  },
  rounds: {
    en: (/** @type {number} */ n) => count(n, "round", "rounds"),
    pl: (/** @type {number} */ n) => count(n, "runda", "rundy", "rund"),
  },
  language: { en: "Language of the cards", pl: "Język kart" },
});

const LENGTHS = [4, 8, 12, 24];

/** @param {{ view: AbsolutismView, onAccept: () => void }} props */
export function Notice({ view, onAccept }) {
  return html`
    <div class="age-notice stack centred">
      <div class="red-card back"><${Portrait} /><b class="stamp">${view.min_age}+</b></div>
      <${Heading} class="slogan">${t.adults}<//>
      <p>${t.warning}</p>
      <${Button} look="primary" onClick=${onAccept}>${t.ofAge(view.min_age)}<//>
      <a class="button quiet" href="/">${t.back}</a>
    </div>
  `;
}

/** @param {Props} props */
export function Options({ room }) {
  const { options, players, leader } = room.view;
  const lengths = [...new Set([...LENGTHS, options.rounds ?? LENGTHS[0]])].sort((a, b) => a - b);
  return html`
    <${Choice}
      label=${t.length}
      value=${options.rounds}
      options=${[...lengths.map((rounds) => [rounds, rounds]), [null, t.whole]]}
      onChange=${(/** @type {number | null} */ rounds) => room.send({ type: "configure", rounds })}
    />
    ${!options.rounds && html`<p class="soft">${t.long}</p>`}
    <${Choice}
      label=${t.oldest}
      value=${leader}
      options=${players.map(({ id, name }) => [id, name])}
      onChange=${(/** @type {string} */ player) => room.send({ type: "name_leader", player })}
    />
    <${Choice}
      label=${t.language}
      value=${options.language}
      options=${Object.entries(LANGUAGES)}
      onChange=${(/** @type {string} */ language) => room.send({ type: "configure", language })}
    />
  `;
}

/** @param {Props} props */
export function Summary({ room }) {
  const { options, leader } = room.view;
  const chosen = [
    options.rounds ? t.rounds(options.rounds) : t.whole,
    LANGUAGES[options.language],
    leader && `${t.first}: ${room.names([leader])}`,
  ];
  return html`<ul class="row centred">${chosen.map((text) => text && html`<li class="tag">${text}</li>`)}</ul>`;
}
