/** @import { Children } from "../../../types.js" */
/** @import { Pair, Place } from "../types.js" */
/** @import { Sheet, SheetProps } from "./sheet.js" */
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { html } from "../../../vendor/preact.js";
import { Question } from "../question.js";
import { samePlace } from "../reveal/layout.js";
import { Rulings, t as rulingTexts } from "../reveal/rulings.js";
import { Stage } from "../reveal/stage.js";
import { YesNo } from "../reveal/vote.js";
import { nameOf, nextRound } from "./sheet.js";

const t = texts({
  notepad: { en: "Notepad", pl: "Notes" },
  accept: { en: "Count it", pl: "Uznaj" },
  reject: { en: "Overrule", pl: "Odrzuć" },
  unsure: { en: "Your call: it scores only if you count it.", pl: "Wasza decyzja: punkt będzie dopiero po uznaniu." },
  edit: { en: "Edit answers", pl: "Popraw" },
  next: { en: "Next round", pl: "Następna runda" },
});

/** @param {SheetProps & { title: string, score: (sheet: Sheet) => unknown, children: Children }} props */
export function Verdicts({ title, sheet, update, score, children }) {
  const { question, mode, teams, rulings, results } = sheet;
  /** @type {(place: Place, match: boolean) => unknown} */
  const rule = ({ a, b }, match) => score({ ...sheet, rulings: [...rulings, { a, b, match }] });
  const undo = () => score({ ...sheet, rulings: rulings.slice(0, -1) });

  /** @param {Pair} link */
  function controls(link) {
    const decide = (/** @type {boolean} */ match) => rule(link, match);
    if (link.verdict === "ask") {
      return html`<div class="vote"><p><b>${t.unsure}</b></p><${YesNo} labels=${[t.accept, t.reject]} onPick=${decide} /></div>`;
    }
    const refused = link.verdict === "no";
    return html`<${Button} look="small" onClick=${() => decide(refused)}>${refused ? t.accept : t.reject}<//>`;
  }

  return html`
    <${Question} look="asked" text=${question.trim() || title} />
    ${results?.map((result, index) => {
      const team = teams[index];
      /** @param {Place} place */
      const isCounted = (place) => result.pairs.some((pair) => samePlace(pair, place) && pair.verdict === "match");
      return html`
        <${Stage}
          colour=${team.colour}
          name=${nameOf(team)}
          mode=${mode}
          bet=${team.bet}
          notepads=${team.notepads.map((pad, side) => ({ ...pad, owner: `${t.notepad} ${side + 1}` }))}
          result=${result}
          controls=${controls}
          onPick=${(/** @type {Place} */ place) => rule(place, !isCounted(place))}
        />
      `;
    })}
    <${Rulings} rulings=${rulings}><${Button} icon="undo" onClick=${undo}>${rulingTexts.undo}<//><//>
    ${children}
    <${Dock}>
      <div class="row centred">
        <${Button} look="small" onClick=${() => update({ results: null })}>${t.edit}<//>
        <${Button} look="primary" onClick=${() => update(nextRound(sheet))}>${t.next}<//>
      </div>
    <//>
  `;
}
