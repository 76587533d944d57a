/** @import { Children } from "../../../types.js" */
/** @import { Ruling } from "../reveal/rulings.js" */
/** @import { Pair, Place } from "../types.js" */
/** @import { Scorer } from "./scorer.js" */
/** @import { SheetProps } from "./sheet.js" */
import { count, texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { html } from "../../../vendor/preact.js";
import { Question } from "../question.js";
import { samePlace } from "../reveal/layout.js";
import { Rulings, t as rulingTexts } from "../reveal/rulings.js";
import { Stage } from "../reveal/stage.js";
import { YesNo } from "../reveal/vote.js";
import { finalists, moveOn, nameOf, playing } from "./sheet.js";

const t = texts({
  notepad: { en: "Notepad", pl: "Notes" },
  accept: { en: "Count it", pl: "Uznaj" },
  reject: { en: "Overrule", pl: "Odrzuć" },
  unsure: { en: "Your call: it scores only if you count it.", pl: "Wasza decyzja: punkt będzie dopiero po uznaniu." },
  edit: { en: "Edit answers", pl: "Popraw" },
  next: { en: "Next round", pl: "Następna runda" },
  last: { en: "Final scores", pl: "Wyniki końcowe" },
  tieBreak: { en: "Play a tie-break", pl: "Zagrajcie dogrywkę" },
  open: {
    en: (/** @type {number} */ n) => `${count(n, "undecided pair", "undecided pairs")} will not score.`,
    pl: (/** @type {number} */ n) => `Bez decyzji, więc bez punktów: ${count(n, "para", "pary", "par")}.`,
  },
  stale: {
    en: "The scores do not include your last ruling yet.",
    pl: "Wyniki nie uwzględniają jeszcze ostatniej decyzji.",
  },
  scoring: { en: "Scoring…", pl: "Liczę…" },
  again: { en: "Score again", pl: "Podlicz ponownie" },
});

/** @param {SheetProps & { title: string, scorer: Scorer, children: Children }} props */
export function Verdicts({ title, sheet, update, scorer, children }) {
  const { question, mode, rulings, results } = sheet;
  /** @param {(rulings: Ruling[]) => Ruling[]} change */
  function amend(change) {
    update((sheet) => ({ ...sheet, rulings: change(sheet.rulings), stale: true }));
    scorer.score();
  }
  /** @type {(place: Place, match: boolean) => void} */
  function rule({ a, b }, match) {
    const same = (/** @type {Ruling | undefined} */ last) => last?.a === a && last.b === b && last.match === match;
    amend((rulings) => (same(rulings[rulings.length - 1]) ? rulings : [...rulings, { a, b, match }]));
  }
  const undo = () => amend((rulings) => rulings.slice(0, -1));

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
      const team = playing(sheet)[index];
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
    <${Rulings} rulings=${rulings}><${Button} key=${rulings.length} icon="undo" onClick=${undo}>${rulingTexts.undo}<//><//>
    ${children}
    <${WayOn} sheet=${sheet} update=${update} scorer=${scorer} />
  `;
}

/**
 * The round can be closed only on scores that include every ruling.
 * @param {SheetProps & { scorer: Scorer }} props
 */
function WayOn({ sheet, update, scorer }) {
  const open = sheet.results?.flatMap(({ pairs }) => pairs).filter(({ verdict }) => verdict === "ask").length ?? 0;
  const label = [t.next, t.last][finalists(sheet).length] ?? t.tieBreak;
  const note = sheet.stale ? t.stale : open > 0 && t.open(open);
  return html`
    <${Dock}>
      ${note && html`<small class="soft" role="status">${note}</small>`}
      <div class="way-on">
        <${Button} look="small" onClick=${() => update((sheet) => ({ ...sheet, results: null }))}>${t.edit}<//>
        ${
          sheet.stale
            ? html`<${Button} look="primary" onClick=${scorer.score}>${scorer.waiting ? t.scoring : t.again}<//>`
            : html`<${Button} look="primary" onClick=${() => update(moveOn)}>${label}<//>`
        }
      </div>
    <//>
  `;
}
