/** @import { Props, Table } from "./types.js" */
import { count, texts } from "../../lib/texts.js";
import { Heading } from "../../ui/controls.js";
import { html } from "../../vendor/preact.js";

/** @typedef {(names: string) => string} Naming */
/** @type {(en: Naming, pl: Naming) => { en: Naming, pl: Naming }} */
const naming = (en, pl) => ({ en, pl });

const t = texts({
  youLead: { en: "You are the Leader", pl: "Jesteś Wodzem" },
  leads: naming(
    (name) => `${name} is the Leader`,
    (name) => `Wodzem jest ${name}`,
  ),
  tie: naming(
    (names) => `${names} are tied, and play an extra round for the badge.`,
    (names) => `${names} remisują i grają dogrywkę o odznakę.`,
  ),
  choose: {
    en: (/** @type {number} */ n) => (n > 1 ? `Choose ${n} cards, in order` : "Choose a solution"),
    pl: (/** @type {number} */ n) => (n > 1 ? `Wybierz po kolei ${count(n, "kartę", "karty")}` : "Wybierz rozwiązanie"),
  },
  thinking: { en: "The people are thinking", pl: "Lud myśli" },
  youPick: { en: "Read them out and pick one", pl: "Przeczytaj na głos i wybierz" },
  picks: naming(
    (name) => `${name} is deciding`,
    (name) => `Decyduje ${name}`,
  ),
  youLay: { en: "Add to the sentence", pl: "Dołóż kartę do zdania" },
  lays: naming(
    (name) => `${name} adds to the sentence`,
    (name) => `Kartę dokłada ${name}`,
  ),
  verdict: { en: "Does it make sense?", pl: "Czy to ma sens?" },
  aloud: naming(
    (name) => `Agree aloud. ${name} records the verdict.`,
    (name) => `Ustalcie to na głos. Werdykt zapisuje ${name}.`,
  ),
  sense: { en: "It makes sense: the Leader pays", pl: "Ma sens: płaci Wódz" },
  nonsense: { en: "Nonsense: the people pay", pl: "Bez sensu: płaci lud" },
  collecting: { en: "The state is collecting", pl: "Państwo pobiera" },
});

/**
 * What is going on, or what the viewer is to do.
 * @param {Table} room
 */
function headline(room) {
  const { phase, leader, you, red, waiting, sense } = room.view;
  const ruler = room.names([leader ?? ""]);
  if (phase === "drawing") return leader === you ? t.youLead : t.leads(ruler);
  if (phase === "answering") return room.can("answer") ? t.choose(red?.takes ?? 1) : t.thinking;
  if (phase === "picking") return leader === you ? t.youPick : t.picks(ruler);
  if (phase === "building") return room.can("lay") ? t.youLay : t.lays(room.names(waiting));
  if (phase === "verdict") return t.verdict;
  return sense === null ? t.collecting : sense ? t.sense : t.nonsense;
}

/** @param {Props} props */
export function Headline({ room }) {
  const { phase, tied, waiting } = room.view;
  const text = headline(room);
  return html`
    <${Heading} key=${text} class="slogan">${text}<//>
    ${tied.length > 0 && html`<p class="well centred">${t.tie(room.names(tied))}</p>`}
    ${phase === "verdict" && html`<p class="well centred">${t.aloud(room.names(waiting))}</p>`}
  `;
}
