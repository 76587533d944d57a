/** @import { Children } from "../../types.js" */
/** @import { Card, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button } from "../../ui/controls.js";
import { html } from "../../vendor/preact.js";
import { SecretCard, YellowCard } from "./cards.js";
import { PatrioticDuty } from "./moves.js";

const t = texts({
  hand: { en: "Your cards", pl: "Twoje karty" },
  or: { en: "or:", pl: "albo:" },
  warrant: { en: "Serve the warrant", pl: "Doręcz nakaz" },
  coup: { en: "Stage the coup", pl: "Dokonaj zamachu" },
});

const SAMPLED = 3;

/** @param {string[]} words */
const sample = (words) => words.slice(0, SAMPLED).join(" / ") + (words.length > SAMPLED ? "…" : "");

/** @type {(room: Props["room"], card: Card) => import("../../types.js").Command | undefined} */
const strikeWith = ({ view }, { id }) =>
  view.actions.find(({ type, card }) => card === id && (type === "warrant" || type === "coup"));

/**
 * The warrants and coups that can be played now. Their moment is short, so they come out of the hand.
 * @param {Props} props
 */
export function Strikes({ room }) {
  const ready = room.view.hand.flatMap((card) => {
    const action = strikeWith(room, card);
    if (!action) return [];
    return html`
      <${SecretCard} key=${card.id} room=${room} card=${card}>
        <${Button} onClick=${() => room.send(action)}>${card.kind === "coup" ? t.coup : t.warrant}<//>
      <//>
    `;
  });
  return ready.length > 0 && html`<ul class="dealt">${ready}</ul>`;
}

/**
 * With `onChoose`, its solutions can be chosen.
 * @param {Props & { markOf: (card: Card) => Children, onChoose: ((card: Card) => void) | false }} props
 */
export function Hand({ room, markOf, onChoose }) {
  const { hand, phase, options } = room.view;
  const solutions = hand.filter(({ kind }) => kind === "solution");
  const secrets = hand.filter((card) => card.kind !== "solution" && !strikeWith(room, card));
  return html`
    <h2 class=${onChoose ? "spoken" : ""}>${t.hand}</h2>
    <ul class="dealt hand ${onChoose ? "" : "resting"}">
      ${solutions.map(
        (card) => html`
          <${YellowCard} key=${card.id} room=${room} texts=${[card.text]} mark=${markOf(card)} onClick=${onChoose && (() => onChoose(card))}>
            ${phase === "building" && card.words.length > 0 && html`<small>${t.or} <span lang=${options.language}>${sample(card.words)}</span></small>`}
          <//>
        `,
      )}
      ${secrets.map((card) => html`<${SecretCard} key=${card.id} room=${room} card=${card} />`)}
    </ul>
    <${PatrioticDuty} room=${room} />
  `;
}
