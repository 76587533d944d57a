/** @import { Game } from "../../types.js" */
/** @import { OverensView, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button, Confirm } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Pawn } from "../../ui/pawn.js";
import { html } from "../../vendor/preact.js";
import { Scores, standings } from "./board.js";
import { Options, Summary } from "./options.js";
import { Review } from "./reveal/review.js";
import { Undo } from "./reveal/rulings.js";
import { Rules } from "./rules.js";
import { Seating } from "./seating.js";
import { Hourglass } from "./writing/hourglass.js";
import { Transcribing } from "./writing/paper.js";
import { Writing } from "./writing/phone.js";
import { PensDown, WritingScreen } from "./writing/screen.js";

const about = texts({
  title: { en: "Absolut överens", pl: "Absolut överens" },
  tagline: {
    en: "One question, two notepads. Score for every answer that your partner wrote too.",
    pl: "Jedno pytanie, dwa notesy. Punkt za każdą odpowiedź, którą wpisze też twój partner.",
  },
  players: { en: "2–8 players", pl: "2–8 graczy" },
});

const t = texts({
  round: { en: "Round", pl: "Runda" },
  tieBreak: { en: "Tie-break", pl: "Dogrywka" },
  pause: { en: "Pause the clock", pl: "Zatrzymaj czas" },
  finish: { en: "End the game now", pl: "Zakończ grę teraz" },
  reallyFinish: { en: "End the game on these scores?", pl: "Zakończyć grę z tymi wynikami?" },
  mouse: { en: "mouse", pl: "myszka" },
  mice: { en: "mice", pl: "mysz" },
  screen: { en: "screen", pl: "ekran" },
});

/** @param {Props} props */
function Play({ room }) {
  const { phase, round } = room.view;
  if (phase === "review") return html`<${Review} key=${round} room=${room} />`;
  if (phase === "writing") return html`<${room.isScreen ? WritingScreen : Writing} key=${round} room=${room} />`;
  return html`<${phase === "transcribing" && room.isHost ? Transcribing : PensDown} room=${room} />`;
}

/** @param {Props} props */
function Status({ room }) {
  const { round, last_round, tie_break, clock } = room.view;
  return html`
    <b>${tie_break ? t.tieBreak : `${t.round} ${round}/${last_round}`}</b>
    ${clock && !room.isScreen && html`<${Hourglass} room=${room} />`}
  `;
}

/** @param {Props} props */
function Menu({ room }) {
  const { clock, phase, can_undo } = room.view;
  if (!room.isHost) return null;
  const finish = () => room.send({ type: "finish" });
  return html`
    ${clock?.paused === false && html`<${Button} icon="pause" onClick=${() => room.send({ type: "pause" })}>${t.pause}<//>`}
    ${can_undo && html`<${Undo} room=${room} />`}
    ${phase === "review" && html`<${Confirm} label=${t.finish} question=${t.reallyFinish} onConfirm=${finish} />`}
  `;
}

function Emblem() {
  return html`
    <div class="emblem-overens">
      <${Pawn} colour="red" />
      <div>
        <p><span>monitor</span><${Icon} name="equal" /><span>${t.screen}</span></p>
        <p><span>${t.mouse}</span><${Icon} name="equal" /><span>${t.mice}</span></p>
      </div>
      <${Pawn} colour="blue" cheering />
    </div>
  `;
}

/** @param {Props} props */
function Trophy({ room: { view } }) {
  const won = view.teams.filter((team) => team.players.some((id) => view.winners.includes(id)));
  return won.map((team) => html`<${Pawn} colour=${team.name} cheering />`);
}

/** @param {Props} props */
function Standings({ room }) {
  return html`
    <div class="card"><${Scores} teams=${standings(room)} /></div>
    ${room.isHost && room.view.can_undo && html`<${Undo} room=${room} look="quiet" />`}
  `;
}

/** @type {Game<OverensView>} */
export const overens = {
  about,
  paperPlayers: true,
  partners: ({ teams, you }) => teams.find(({ players }) => players.includes(you ?? ""))?.players ?? [],
  Emblem,
  Rules,
  Seating,
  Options,
  Summary,
  Phone: Play,
  Screen: Play,
  Status,
  Menu,
  Trophy,
  Standings,
};
