/** @import { Children } from "../../../types.js" */
/** @import { Mode, Pad } from "../types.js" */
/** @import { Sheet, SheetProps, Team } from "./sheet.js" */
import { texts } from "../../../lib/texts.js";
import { Button, Confirm, Field, Heading } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { COLOURS, Pawn } from "../../../ui/pawn.js";
import { html } from "../../../vendor/preact.js";
import { MODES, modeName, teamName } from "../names.js";
import { ModeRule } from "../question.js";
import { Bet, Notepad } from "../writing/notepad.js";
import { nameOf, newTeam, withExample } from "./sheet.js";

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
  reallyRemove: { en: "Remove this team?", pl: "Usunąć tę drużynę?" },
  score: { en: "Score the round", pl: "Podlicz rundę" },
});

/** @param {SheetProps & { title: string, score: (sheet: Sheet) => unknown, children: Children }} props */
export function RoundForm({ title, sheet, update, score, children }) {
  const { question, mode, teams, past } = sheet;
  const spare = COLOURS.find((colour) => !teams.some((team) => team.colour === colour));
  const untouched = !past.length && !question && teams[0].notepads.every((pad) => !pad.answers.join(""));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const pickMode = (event) => update({ mode: /** @type {Mode} */ (event.currentTarget.value) });
  return html`
    <div class="row">
      <${Heading}>${title}<//>
      ${untouched && html`<${Button} look="small" icon="play" onClick=${() => score(withExample(sheet))}>${t.example}<//>`}
    </div>
    <p class="soft">${t.intro}</p>
    <div class="card round-head">
      <${Field} label=${t.question} value=${question} maxlength="300" onChange=${(/** @type {string} */ question) => update({ question })} />
      <label class="field">
        <span>${t.mode}</span>
        <select onChange=${pickMode}>
          ${MODES.map((option) => html`<option value=${option} selected=${option === mode}>${modeName[option]}</option>`)}
        </select>
      </label>
      ${mode !== "basic" && html`<${ModeRule} mode=${mode} />`}
    </div>
    ${teams.map((team) => html`<${TeamForm} key=${team.colour} sheet=${sheet} update=${update} team=${team} />`)}
    ${spare && html`<${Button} look="quiet" icon="plus" onClick=${() => update({ teams: [...teams, newTeam(spare)] })}>${t.add}<//>`}
    ${children}
    <${Dock}><${Button} look="primary" icon="scales" onClick=${() => score(sheet)}>${t.score}<//><//>
  `;
}

/** @param {SheetProps & { team: Team }} props */
function TeamForm({ sheet: { teams, mode }, update, team }) {
  /** @param {Partial<Team>} changes */
  const change = (changes) =>
    update({ teams: teams.map((other) => (other === team ? { ...team, ...changes } : other)) });
  const remove = () => update({ teams: teams.filter((other) => other !== team) });
  return html`
    <div class="paper-team stack ${team.colour}" role="group" aria-label=${nameOf(team)}>
      <div class="inline-form">
        <${Pawn} colour=${team.colour} />
        <${Field}
          label=${t.team}
          value=${team.name}
          placeholder=${teamName[team.colour]}
          maxlength="24"
          onChange=${(/** @type {string} */ name) => change({ name })}
        />
        ${teams.length > 1 && html`<${Confirm} look="quiet" label=${t.remove} question=${t.reallyRemove} onConfirm=${remove} />`}
      </div>
      ${mode === "gamblers" && html`<${Bet} value=${team.bet} onChange=${(/** @type {number} */ bet) => change({ bet })} />`}
      <div class="columns">
        ${team.notepads.map((pad, side) => {
          /** @param {Pad} written */
          const write = (written) =>
            change({ notepads: team.notepads.map((old, at) => (at === side ? written : old)) });
          return html`<${Notepad} title="${t.notepad} ${side + 1}" mode=${mode} pad=${pad} onChange=${write} />`;
        })}
      </div>
    </div>
  `;
}
