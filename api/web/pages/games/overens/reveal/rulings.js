/** @import { Children } from "../../../types.js" */
/** @import { Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icon.js";
import { html } from "../../../vendor/preact.js";

export const t = texts({
  rulings: { en: "The table's rulings", pl: "Decyzje stołu" },
  undo: { en: "Undo the last ruling", pl: "Cofnij ostatnią decyzję" },
  matches: { en: "matches", pl: "pasuje do" },
  differs: { en: "does not match", pl: "nie pasuje do" },
  host: { en: "agreed aloud", pl: "ustalone na głos" },
  vote: { en: "by vote", pl: "w głosowaniu" },
  tie: { en: "a tie, settled by the referee", pl: "remis, rozstrzygnął sędzia" },
  default: { en: "left to the referee", pl: "rozstrzygnął sędzia" },
});

/** @typedef {{ a: string, b: string, match: boolean, by?: "host" | "vote" | "tie" | "default" }} Ruling */

/** @param {{ rulings: Ruling[], children?: Children }} props */
export function Rulings({ rulings, children }) {
  if (!rulings.length) return null;
  return html`
    <section class="rulings well stack" aria-label=${t.rulings}>
      <h2>${t.rulings}</h2>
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

/** @param {Props} props */
export function Undo({ room, ...rest }) {
  return html`<${Button} icon="undo" ...${rest} onClick=${() => room.send({ type: "undo" })}>${t.undo}<//>`;
}
