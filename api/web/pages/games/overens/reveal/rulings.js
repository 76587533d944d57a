/** @import { Children } from "../../../types.js" */
/** @import { Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icon.js";
import { html } from "../../../vendor/preact.js";

export const t = texts({
  rulings: { en: "The table's rulings", pl: "Decyzje stołu" },
  undo: { en: "Undo the last ruling", pl: "Cofnij ostatnią decyzję" },
  reopen: { en: "Undo: reopen the settled pairs", pl: "Cofnij: otwórz rozstrzygnięte pary" },
  settled: { en: "Settled when the round closed", pl: "Rozstrzygnięte na koniec rundy" },
  more: { en: (/** @type {number} */ n) => `and ${n} more`, pl: (/** @type {number} */ n) => `i jeszcze ${n}` },
  matches: { en: "matches", pl: "pasuje do" },
  differs: { en: "does not match", pl: "nie pasuje do" },
  host: { en: "agreed aloud", pl: "ustalone na głos" },
  vote: { en: "by vote", pl: "w głosowaniu" },
  tie: { en: "a tie, settled by the referee", pl: "remis, rozstrzygnął sędzia" },
  default: { en: "left to the referee", pl: "rozstrzygnął sędzia" },
});

const ON_SCREEN = 2;

/** @typedef {{ a: string, b: string, match: boolean, by?: "host" | "vote" | "tie" | "default" }} Ruling */

/** @param {{ rulings: Ruling[], title?: string, children?: Children }} props */
export function Rulings({ rulings, title = t.rulings, children }) {
  if (!rulings.length) return null;
  return html`
    <section class="rulings well stack" aria-label=${title}>
      <h2>${title}</h2>
      <ol aria-live="polite">
        ${rulings.map(
          ({ a, b, match, by }) => html`
            <li>
              <b>${a}</b> <${Icon} name=${match ? "equal" : "unequal"} />
              <span class="spoken">${match ? t.matches : t.differs}</span> <b>${b}</b>
              ${by && html` <small class="soft">${t[by]}</small>`}
            </li>
          `,
        )}
      </ol>
      ${children}
    </section>
  `;
}

/**
 * The pairs that were still open when the host went on.
 * @param {Props} props
 */
export function Settled({ room: { view, isScreen } }) {
  const shown = isScreen ? view.settled.slice(0, ON_SCREEN) : view.settled;
  const more = view.settled.length - shown.length;
  return html`<${Rulings} title=${t.settled} rulings=${shown}>${more > 0 && html`<p class="soft">${t.more(more)}</p>`}<//>`;
}

/** @param {Props} props */
export function Undo({ room, ...rest }) {
  const { settled, rulings } = room.view;
  return html`
    <${Button} key=${rulings.length} icon="undo" ...${rest} onClick=${() => room.send({ type: "undo" })}>
      ${settled.length ? t.reopen : t.undo}
    <//>
  `;
}
