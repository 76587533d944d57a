/** @import { Children } from "../../../types.js" */
/** @import { SheetProps } from "./sheet.js" */
import { texts } from "../../../lib/texts.js";
import { Button, Confirm, Heading } from "../../../ui/controls.js";
import { Frame } from "../../../ui/frame.js";
import { Pawn } from "../../../ui/pawn.js";
import { Trophy } from "../../../ui/trophy.js";
import { html } from "../../../vendor/preact.js";
import { Board, Scores } from "../board.js";
import { RoundForm } from "./form.js";
import { KeyDialog, useScorer } from "./scorer.js";
import { finalists, newGame, previousRound, totals, useSheet } from "./sheet.js";
import { Verdicts } from "./verdicts.js";

const t = texts({
  title: { en: "Referee only", pl: "Sam sędzia" },
  totals: { en: "Running totals", pl: "Wyniki gry" },
  winner: { en: "And the winner is…", pl: "A wygrywa…" },
  reopen: { en: "Back to the verdicts", pl: "Wróć do werdyktów" },
  back: { en: "Back to the last round", pl: "Wróć do poprzedniej rundy" },
  reallyBack: { en: "Drop this round's answers and go back?", pl: "Porzucić odpowiedzi z tej rundy i wrócić?" },
  restart: { en: "New game", pl: "Nowa gra" },
  reallyRestart: { en: "Wipe the scores and start again?", pl: "Wyzerować wyniki i zacząć od nowa?" },
  lastGame: { en: "Result of the last game", pl: "Wynik poprzedniej gry" },
});

export function Referee() {
  const { sheet, update } = useSheet();
  const scorer = useScorer({ sheet, update });
  const { results, past, over, lastGame } = sheet;
  const Page = over ? Winner : results ? Verdicts : RoundForm;
  return html`
    <${Frame} title="${t.title} · Absolut överens" size="broad">
      <${Page} key=${past.length} title=${t.title} sheet=${sheet} update=${update} scorer=${scorer}>
        ${(results || past.length > 0) && html`<${Totals} sheet=${sheet} update=${update} />`}
        ${lastGame && html`<details class="totals"><summary>${t.lastGame}</summary><div class="card"><${Scores} teams=${lastGame} /></div></details>`}
      <//>
      ${scorer.lock && html`<${KeyDialog} scorer=${scorer} />`}
    <//>
  `;
}

/** @param {SheetProps & { children: Children }} props */
function Winner({ sheet, children }) {
  const [{ colour, name }] = finalists(sheet);
  return html`
    <div class="podium centred">
      <${Trophy}><${Pawn} colour=${colour} cheering /><//>
      <${Heading}><small>${t.winner}</small> ${name}<//>
    </div>
    ${children}
  `;
}

/** @param {SheetProps} props */
function Totals({ sheet, update }) {
  const reopen = () => update((sheet) => ({ ...sheet, over: false }));
  const back = sheet.over
    ? html`<${Button} look="quiet small" icon="undo" onClick=${reopen}>${t.reopen}<//>`
    : sheet.past.length > 0 &&
      html`<${Confirm} look="quiet small" icon="undo" label=${t.back} question=${t.reallyBack} onConfirm=${() => update(previousRound)} />`;
  return html`
    <div class="totals stack">
      <h2>${t.totals}</h2>
      <${Board} teams=${totals(sheet)} round=${sheet.past.length + 1} />
      <div class="row">
        ${back}
        <${Confirm} look="quiet small" label=${t.restart} question=${t.reallyRestart} onConfirm=${() => update(newGame)} />
      </div>
    </div>
  `;
}
