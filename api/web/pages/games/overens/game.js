/** @import { Game } from "../../types.js" */
/** @import { OverensView, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button, Confirm } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Pawn } from "../../ui/pawn.js";
import { html } from "../../vendor/preact.js";
import { Scores, standings } from "./board.js";
import { Options, Summary } from "./options.js";
import { PlayNow } from "./play-now.js";
import { Review } from "./reveal/review.js";
import { Settled, Undo } from "./reveal/rulings.js";
import { Rules } from "./rules.js";
import { Seating } from "./seating.js";
import { StillSending, Undelivered } from "./writing/delivery.js";
import { useDraft } from "./writing/draft.js";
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
  players: { en: "1–8 players", pl: "1–8 graczy" },
});

const t = texts({
  round: { en: "Round", pl: "Runda" },
  tieBreak: { en: "Tie-break", pl: "Dogrywka" },
  pause: { en: "Pause the clock", pl: "Zatrzymaj czas" },
  finish: { en: "End the game now", pl: "Zakończ grę teraz" },
  reallyFinish: { en: "End the game on these scores?", pl: "Zakończyć grę z tymi wynikami?" },
  settleAndFinish: { en: "Settle the open pairs and end the game?", pl: "Rozstrzygnąć otwarte pary i zakończyć grę?" },
  mouse: { en: "mouse", pl: "myszka" },
  mice: { en: "mice", pl: "mysz" },
  screen: { en: "screen", pl: "ekran" },
});

/** @param {Props} props */
function Phone({ room }) {
  return html`<${Round} key=${room.view.round} room=${room} />`;
}

/**
 * A draft outlives the writing, since it may still be on its way.
 * @param {Props} props
 */
function Round({ room }) {
  const { phase } = room.view;
  const drafting = useDraft(room);
  if (phase === "writing") return html`<${Writing} room=${room} drafting=${drafting} />`;
  const Page = phase === "review" ? Review : phase === "transcribing" && room.isHost ? Transcribing : PensDown;
  return html`<${StillSending} drafting=${drafting} /><${Page} room=${room} />`;
}

/** @param {Props} props */
function Screen({ room }) {
  const { phase, round } = room.view;
  return html`<${phase === "review" ? Review : phase === "writing" ? WritingScreen : PensDown} key=${round} room=${room} />`;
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
  const { clock, phase, can_undo, disputes } = room.view;
  if (!room.isHost) return null;
  const finish = () => room.send({ type: "finish" });
  return html`
    ${clock?.paused === false && html`<${Button} icon="pause" onClick=${() => room.send({ type: "pause" })}>${t.pause}<//>`}
    ${can_undo && html`<${Undo} room=${room} />`}
    ${phase === "review" && html`<${Confirm} label=${t.finish} question=${disputes.length ? t.settleAndFinish : t.reallyFinish} onConfirm=${finish} />`}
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
    <${Settled} room=${room} />
    <${Undelivered} room=${room} round=${room.view.round} />
    ${room.isHost && room.view.can_undo && html`<${Undo} room=${room} look="quiet" />`}
  `;
}

/** @type {Game<OverensView>} */
export const overens = {
  about,
  paperPlayers: true,
  partners: ({ teams, you }) => teams.find(({ players }) => players.includes(you ?? ""))?.players ?? [],
  isDraw: ({ teams }) => teams.length > 1 && teams.every(({ score }) => score === teams[0].score),
  Emblem,
  Rules,
  PlayNow,
  Seating,
  Options,
  Summary,
  Phone,
  Screen,
  Status,
  Menu,
  Trophy,
  Standings,
};
