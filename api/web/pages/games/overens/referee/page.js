/** @import { Sheet, SheetProps } from "./sheet.js" */
import { request } from "../../../lib/api.js";
import { language, texts } from "../../../lib/texts.js";
import { Confirm } from "../../../ui/controls.js";
import { Frame } from "../../../ui/frame.js";
import { complain } from "../../../ui/toast.js";
import { html, useEffect } from "../../../vendor/preact.js";
import { Board } from "../board.js";
import { LINES } from "../writing/notepad.js";
import { RoundForm } from "./form.js";
import { nameOf, newRound, pointsOf, previousRound, useSheet } from "./sheet.js";
import { Verdicts } from "./verdicts.js";

const t = texts({
  title: { en: "Referee only", pl: "Sam sędzia" },
  tooMany: {
    en: "Only Most Matching allows more than five answers on a notepad. Remove some, or change the mode.",
    pl: "Więcej niż pięć odpowiedzi wolno wpisać tylko w trybie Najbardziej dopasowani. Usuń kilka albo zmień tryb.",
  },
  totals: { en: "Running totals", pl: "Wyniki gry" },
  back: { en: "Back to the last round", pl: "Wróć do poprzedniej rundy" },
  reallyBack: { en: "Drop this round's answers and go back?", pl: "Porzucić odpowiedzi z tej rundy i wrócić?" },
  restart: { en: "New game", pl: "Nowa gra" },
  reallyRestart: { en: "Wipe the scores and start again?", pl: "Wyzerować wyniki i zacząć od nowa?" },
});

export function Referee() {
  const { sheet, update } = useSheet();

  /** @param {Sheet} next */
  async function score(next) {
    const { question, mode, rulings } = next;
    const teams = next.teams.map(({ bet, notepads }) => ({ bet, notepads }));
    const overfull = teams.some((team) =>
      team.notepads.some((pad) => pad.answers.filter((a) => a.trim()).length > LINES),
    );
    if (overfull && mode !== "most") return complain(new Error(t.tooMany));
    const body = { question, mode, teams, rulings, reason_language: language.current };
    const reply = await request("/v1/score", { body }).catch(complain);
    if (reply) update({ ...next, results: reply.teams });
  }

  useEffect(() => {
    if (sheet.results) score(sheet); // for the reasons in the new language
  }, [language.current]);

  const totals = html`<${Totals} sheet=${sheet} update=${update} />`;
  return html`
    <${Frame} title="${t.title} · Absolut överens" size="broad">
      <${sheet.results ? Verdicts : RoundForm} key=${sheet.past.length} title=${t.title} sheet=${sheet} update=${update} score=${score}>
        ${(sheet.results || sheet.past.length > 0) && totals}
      <//>
    <//>
  `;
}

/** @param {SheetProps} props */
function Totals({ sheet, update }) {
  const rounds = sheet.results ? [...sheet.past, sheet] : sheet.past;
  const teams = sheet.teams.map((team) => {
    const points = rounds.map((round) => pointsOf(round, team.colour));
    const score = points.reduce((sum, more) => sum + more, 0);
    return { colour: team.colour, name: nameOf(team), players: points.length > 1 ? points.join(" + ") : "", score };
  });
  const back = () => update(previousRound(sheet));
  const restart = () => update({ ...newRound(sheet.teams), past: [] });
  return html`
    <div class="totals stack">
      <h2>${t.totals}</h2>
      <${Board} teams=${teams} round=${sheet.past.length + 1} />
      <div class="row">
        ${sheet.past.length > 0 && html`<${Confirm} look="quiet small" icon="undo" label=${t.back} question=${t.reallyBack} onConfirm=${back} />`}
        <${Confirm} look="quiet small" label=${t.restart} question=${t.reallyRestart} onConfirm=${restart} />
      </div>
    </div>
  `;
}
