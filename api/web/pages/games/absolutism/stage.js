/** @import { Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Icon } from "../../ui/icon.js";
import { html } from "../../vendor/preact.js";
import { CardBack, RedCard, Sentence, YellowCard } from "./cards.js";
import { Outcome } from "./news.js";

const t = texts({
  solutions: { en: "Solutions", pl: "Rozwiązania" },
  waiting: { en: "Waiting for", pl: "Czekamy na ruch:" },
  players: { en: "players", pl: "graczy" },
});

const MOST_NAMED = 4;

/**
 * The middle of the table, with the viewer's `trial` words tried out in it.
 * @param {Props & { trial?: string[] }} props
 */
export function Stage({ room, trial = [] }) {
  const { red, last, solutions, phase } = room.view;
  if (!red) return html`<${last ? Outcome : CardBack} room=${room} />`;
  const card = html`<${RedCard} room=${room} card=${red} answers=${trial} />`;
  if (red.kind !== "reeducation") return card;
  const sentence = html`<${Sentence} room=${room} parts=${solutions} next=${trial[0]} />`;
  if (room.can("lay")) return html`<div class="so-far" tabindex="0">${sentence}</div>`;
  return html`${phase === "building" && card}${sentence}`;
}

/**
 * The nameless solutions. With `onChoose`, one can be chosen.
 * @param {Props & { chosen?: number, onChoose?: ((index: number) => void) | false }} props
 */
export function Solutions({ room, chosen, onChoose }) {
  if (room.view.phase !== "picking") return null;
  return html`
    <ul class="dealt offered" aria-label=${t.solutions}>
      ${room.view.solutions.map(
        ({ texts }, index) => html`
          <${YellowCard}
            room=${room}
            texts=${texts}
            mark=${index === chosen && html`<${Icon} name="check" />`}
            onClick=${onChoose && (() => onChoose(index))}
          />
        `,
      )}
    </ul>
  `;
}

/** @param {Props} props */
export function Waiting({ room }) {
  const { waiting } = room.view;
  const who = waiting.length > MOST_NAMED ? `${waiting.length} ${t.players}` : room.names(waiting);
  return html`<p class="awaiting" role="status">${t.waiting} <b>${who}</b></p>`;
}
