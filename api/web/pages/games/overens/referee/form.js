/** @import { Children } from "../../../types.js" */
/** @import { Mode, Pad } from "../types.js" */
/** @import { Scorer } from "./scorer.js" */
/** @import { Sheet, SheetProps, Team } from "./sheet.js" */
import { texts } from "../../../lib/texts.js";
import { Button, Confirm, Field, Heading } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { COLOURS, Pawn } from "../../../ui/pawn.js";
import { html } from "../../../vendor/preact.js";
import { MODES, modeName, teamName } from "../names.js";
import { ModeRule } from "../question.js";
import { Bet, Notepad } from "../writing/notepad.js";
import { nameOf, newTeam, playing, withExample } from "./sheet.js";

const t = texts({
  intro: {
    en: "Playing on paper? Type in the question and the notepads, and the referee finds the pairs.",
    pl: "Gracie na papierze? Wpisz pytanie i odpowiedzi z notesów, a sędzia znajdzie pary.",
  },
  example: { en: "Try an example", pl: "Zobacz przykład" },
  question: { en: "Question", pl: "Pytanie" },
  mode: { en: "Mode", pl: "Tryb" },
  team: { en: "Team name", pl: "Nazwa drużyny" },
  notepad: { en: "Notepad", pl: "Notes" },
  add: { en: "Add a team", pl: "Dodaj drużynę" },
  remove: { en: "Remove", pl: "Usuń" },
  reallyRemove: { en: "Remove this team and its points?", pl: "Usunąć tę drużynę i jej punkty?" },
  scoring: { en: "Scoring…", pl: "Liczę…" },
  tieBreak: { en: "Tie-break. Only the teams in the lead play.", pl: "Dogrywka. Grają tylko prowadzące drużyny." },
  score: { en: "Score the round", pl: "Podlicz rundę" },
});

/** @param {SheetProps & { title: string, scorer: Scorer, children: Children }} props */
export function RoundForm({ title, sheet, update, scorer, children }) {
  const { question, mode, teams, past, tied } = sheet;
  const spare = !tied && COLOURS.find((colour) => !teams.some((team) => team.colour === colour));
  const untouched = !past.length && !question && teams[0].notepads.every((pad) => !pad.answers.join(""));
  const set = (/** @type {Partial<Sheet>} */ fields) => update((sheet) => ({ ...sheet, ...fields }));
  /** @param {Team["colour"]} colour */
  const add = (colour) => update((sheet) => ({ ...sheet, teams: [...sheet.teams, newTeam(colour, past.length)] }));
  function tryExample() {
    update(withExample);
    scorer.score();
  }
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const pickMode = (event) => set({ mode: /** @type {Mode} */ (event.currentTarget.value) });
  return html`
    <div class="row">
      <${Heading}>${title}<//>
      ${untouched && html`<${Button} look="small" icon="play" onClick=${tryExample}>${t.example}<//>`}
    </div>
    ${tied ? html`<p class="well">${t.tieBreak}</p>` : html`<p class="soft">${t.intro}</p>`}
    <div class="card round-head">
      <${Field} label=${t.question} value=${question} maxlength="300" onChange=${(/** @type {string} */ question) => set({ question })} />
      <label class="field">
        <span>${t.mode}</span>
        <select onChange=${pickMode}>
          ${MODES.map((option) => html`<option value=${option} selected=${option === mode}>${modeName[option]}</option>`)}
        </select>
      </label>
      ${mode !== "basic" && html`<${ModeRule} mode=${mode} />`}
    </div>
    ${playing(sheet).map((team) => html`<${TeamForm} key=${team.colour} sheet=${sheet} update=${update} team=${team} />`)}
    ${spare && html`<${Button} look="quiet" icon="plus" onClick=${() => add(spare)}>${t.add}<//>`}
    ${children}
    <${Dock}><${Button} look="primary" icon="scales" onClick=${scorer.score}>${scorer.waiting ? t.scoring : t.score}<//><//>
  `;
}

/** @param {SheetProps & { team: Team }} props */
function TeamForm({ sheet: { teams, mode, tied }, update, team }) {
  /** @param {(old: Team) => Team[]} by */
  const replace = (by) =>
    update((sheet) => ({
      ...sheet,
      teams: sheet.teams.flatMap((old) => (old.colour === team.colour ? by(old) : old)),
    }));
  /** @param {(old: Team) => Partial<Team>} changes */
  const change = (changes) => replace((old) => [{ ...old, ...changes(old) }]);
  const remove = () => replace(() => []);
  return html`
    <div class="paper-team stack ${team.colour}" role="group" aria-label=${nameOf(team)}>
      <div class="inline-form">
        <${Pawn} colour=${team.colour} />
        <${Field}
          label=${t.team}
          value=${team.name}
          placeholder=${teamName[team.colour]}
          maxlength="24"
          onChange=${(/** @type {string} */ name) => change(() => ({ name }))}
        />
        ${teams.length > 1 && !tied && html`<${Confirm} look="quiet" label=${t.remove} question=${t.reallyRemove} onConfirm=${remove} />`}
      </div>
      ${mode === "gamblers" && html`<${Bet} value=${team.bet} onChange=${(/** @type {number} */ bet) => change(() => ({ bet }))} />`}
      <div class="columns">
        ${team.notepads.map((pad, side) => {
          /** @param {Pad} written */
          const write = (written) =>
            change(({ notepads }) => ({ notepads: notepads.map((old, at) => (at === side ? written : old)) }));
          return html`<${Notepad} title="${t.notepad} ${side + 1}" mode=${mode} pad=${pad} onChange=${write} />`;
        })}
      </div>
    </div>
  `;
}
