/** @import { Children } from "../../types.js" */
/** @import { Card, Props, Solution } from "./types.js" */
import { count, texts } from "../../lib/texts.js";
import { html } from "../../vendor/preact.js";
import { Portrait, Seal } from "./signs.js";

export const KINDS = texts({
  scenario: { en: "Scenario", pl: "Scenariusz" },
  nationalization: { en: "Nationalization", pl: "Nacjonalizacja" },
  reeducation: { en: "Re-education", pl: "Reedukacja" },
  solution: { en: "Solution", pl: "Rozwiązanie" },
  warrant: { en: "Secret Police warrant", pl: "Nakaz tajnej policji" },
  bribe: { en: "Bribe", pl: "Łapówka" },
  coup: { en: "Coup", pl: "Zamach stanu" },
  badge: { en: "Badge of Honor", pl: "Odznaka Honoru" },
});

const t = texts({
  blank: { en: "blank", pl: "luka" },
  takes: {
    en: (/** @type {number} */ n) => count(n, "card", "cards"),
    pl: (/** @type {number} */ n) => count(n, "karta", "karty", "kart"),
  },
  sentence: { en: "The sentence", pl: "Zdanie" },
});

/** A blank with the punctuation that touches it, which must stay on its line. */
const BLANK = /([„“]?___[.,!?”]*)/;
const OPENS_SENTENCE = /(^|[.?!] )$/;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A red card with `answers` in its blanks, or after it if it is a question.
 * @param {Props & { card: Card, answers?: string[] }} props
 */
export function RedCard({ room, card, answers = [] }) {
  const isScenario = card.kind === "scenario";
  const asked = isScenario && !card.text.includes("___") && answers.length;
  const parts = (asked ? `${card.text} ___.` : card.text).split(BLANK);
  const filled = parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const [before, after] = part.split("___");
    const answer = answers[(index - 1) / 2];
    if (!answer)
      return html`<span class="unbroken">${before}<span class="gap" role="img" aria-label=${t.blank} />${after}</span>`;
    return html`${before}<mark>${!before && OPENS_SENTENCE.test(parts[index - 1]) ? capital(answer) : answer}</mark>${after}`;
  });
  return html`
    <div class="red-card ${isScenario ? "" : "order"}">
      <p class="card-top">
        <b>${KINDS[card.kind]}${card.takes > 1 && ` · ${t.takes(card.takes)}`}</b>
        ${card.symbol && html`<${Seal} name=${card.symbol} />`}
      </p>
      <p lang=${room.view.options.language}>${filled}</p>
    </div>
  `;
}

export function CardBack() {
  return html`<div class="red-card back"><${Portrait} /></div>`;
}

/**
 * One solution of one or more cards. With `onClick` it can be chosen, and `mark` then shows that it is.
 * @param {Props & { texts: string[], mark?: Children, onClick?: () => void, children?: Children }} props
 */
export function YellowCard({ room, texts, mark, onClick, children }) {
  const face = html`
    ${texts.map((text) => html`<span class="face" lang=${room.view.options.language}>${capital(text)}</span>`)}
    ${children}
    ${mark && html`<b class="chosen">${mark}</b>`}
  `;
  return html`
    <li>
      ${
        onClick
          ? html`<button type="button" class="yellow-card" aria-pressed=${Boolean(mark)} onClick=${onClick}>${face}</button>`
          : html`<div class="yellow-card">${face}</div>`
      }
    </li>
  `;
}

/** @param {Props & { card: Card, children?: Children }} props */
export function SecretCard({ room, card, children }) {
  return html`
    <li class="secret-card">
      <p class="card-top"><b>${KINDS[card.kind]}</b>${card.symbol && html`<${Seal} name=${card.symbol} />`}</p>
      <p lang=${room.view.options.language}>${card.text}</p>
      ${children}
    </li>
  `;
}

/**
 * The sentence of a Re-education, with the viewer's `next` words before they are laid.
 * @param {Props & { parts: Solution[], next?: string }} props
 */
export function Sentence({ room, parts, next }) {
  const { options, phase } = room.view;
  /** @type {(text: string, index: number) => unknown} */
  const words = (text, index) => html`<span lang=${options.language}>${index ? text : capital(text)}</span>`;
  return html`
    <ol class="sentence ${phase}" aria-label=${t.sentence}>
      ${parts.map(({ texts, player }, index) => html`<li>${words(texts[0], index)}<small>${room.names([player ?? ""])}</small></li>`)}
      ${phase === "building" && html`<li class="to-come">${words(next ?? "…", parts.length)}</li>`}
    </ol>
  `;
}
