/** @import { Draft, Mode, Pad, Props } from "../types.js" */
/** @import { Drafting } from "./draft.js" */
import { useCountdown } from "../../../lib/clock.js";
import { texts } from "../../../lib/texts.js";
import { Button, Confirm } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { html } from "../../../vendor/preact.js";
import { ModeRule, Question } from "../question.js";
import { Settled } from "../reveal/rulings.js";
import { Saved, Undelivered } from "./delivery.js";
import { Bet, Notepad } from "./notepad.js";
import { Progress } from "./screen.js";
import { sharing } from "./sharing.js";

const t = texts({
  partner: { en: "Think like", pl: "Myśl jak" },
  alone: { en: "Your notepad", pl: "Twój notes" },
  done: { en: "Done", pl: "Gotowe" },
  blank: { en: "Hand in a blank notepad?", pl: "Oddać pusty notes?" },
  noCircle: { en: "Hand it in with nothing circled?", pl: "Oddać notes bez pewniaka?" },
  noBet: { en: "Hand it in with no bet?", pl: "Oddać notes bez zakładu?" },
  handedIn: {
    en: "Handed in. You can still make changes while the others write.",
    pl: "Oddane. Dopóki inni piszą, możesz jeszcze coś zmienić.",
  },
  timeUp: { en: "Time's up! What you wrote counts.", pl: "Koniec czasu! Liczy się to, co w notesie." },
  timeUpUnsent: {
    en: "Time's up! Your last changes have not reached the table. If they arrive late, the table can admit them.",
    pl: "Koniec czasu! Twoje ostatnie zmiany jeszcze nie dotarły. Jeśli się spóźnią, stół może je uznać.",
  },
  handedInUnsent: {
    en: "Handed in, but your last changes have not reached the table yet.",
    pl: "Oddane, ale twoje ostatnie zmiany jeszcze nie dotarły.",
  },
  hidden: {
    en: "The other phone's draft is hidden from you. It counts unless you type a new one.",
    pl: "Nie widzisz odpowiedzi z poprzedniego telefonu. Liczą się, dopóki nie wpiszesz nowych.",
  },
  noPartner: {
    en: "Your partner has left the game, so there is nobody to match. You still get a vote.",
    pl: "Twojego partnera nie ma już w grze, więc nie masz z kim tworzyć par. Nadal możesz głosować.",
  },
  takePen: { en: "Let me type", pl: "Teraz ja piszę" },
  hints: { en: "Your partner's letters", pl: "Litery partnera" },
  noHints: { en: "none yet", pl: "jeszcze żadnej" },
  paused: { en: "The host has paused the clock.", pl: "Gospodarz zatrzymał czas." },
  resume: { en: "Start the clock", pl: "Wznów czas" },
  stop: { en: "End the writing for everyone", pl: "Zakończ pisanie dla wszystkich" },
  sittingOut: {
    en: "Only the tied teams write now. You still get a vote.",
    pl: "Teraz piszą tylko remisujące drużyny. Nadal możesz głosować.",
  },
});

/** @param {Props & { drafting: Drafting }} props */
export function Writing({ room, drafting }) {
  const { question, options, mode, notepad, clock, round } = room.view;
  return html`
    <${Question} text=${question} lang=${options.language} />
    <${ModeRule} mode=${mode} />
    <${Undelivered} room=${room} round=${round - 1} />
    ${
      clock?.paused &&
      html`
        <div class="well row spread" role="status">
          ${t.paused}
          ${room.isHost && html`<${Button} icon="play" onClick=${() => room.send({ type: "resume" })}>${t.resume}<//>`}
        </div>
      `
    }
    ${
      notepad
        ? html`<${OwnNotepad} room=${room} saved=${notepad} drafting=${drafting} />`
        : html`<p class="well">${t.sittingOut}</p><${Others} room=${room} /><${Settled} room=${room} />`
    }
  `;
}

/** @param {Props & { saved: Draft, drafting: Drafting }} props */
function OwnNotepad({ room, saved, drafting }) {
  const { view } = room;
  const { draft, unsent, change, handIn } = drafting;
  const timeUp = useCountdown(view.clock?.left_ms, room.seenAt, view.clock?.paused) === 0;
  const types = saved.typist === view.you;
  const team = view.teams[saved.team];
  const partner = room.names(team.notepads[1 - saved.side].players.filter((id) => team.players.includes(id)));
  const hidden = saved.hidden && !unsent;
  const notices = [sharing(room, team.notepads[saved.side]), hidden && t.hidden, !partner && t.noPartner];
  const bet = (/** @type {number} */ bet) => room.send({ type: "bet", bet });

  function next() {
    if (timeUp) return html`<p role="status">${unsent ? t.timeUpUnsent : t.timeUp}</p>`;
    if (saved.done) return html`<p role="status">${unsent ? t.handedInUnsent : t.handedIn}</p>`;
    if (!types) return html`<${Button} icon="pencil" onClick=${() => room.send({ type: "take_pen" })}>${t.takePen}<//>`;
    const question = !hidden && oversight(view.mode, draft, saved.bet);
    if (question)
      return html`<${Confirm} look="primary" icon="check" label=${t.done} question=${question} onConfirm=${handIn} />`;
    return html`<${Button} look="primary" icon="check" onClick=${handIn}>${t.done}<//>`;
  }

  return html`
    ${view.mode === "gamblers" && html`<${Bet} value=${saved.bet} onChange=${bet} />`}
    ${view.mode === "letter" && html`<${Hints} letters=${saved.hints} />`}
    ${notices.map((text) => text && html`<p class="well notice">${text}</p>`)}
    <div class="draft ${team.name}">
      <${Notepad}
        title=${partner ? `${t.partner} ${partner}` : t.alone}
        mode=${view.mode}
        lang=${view.options.language}
        pad=${draft}
        locked=${!types || timeUp}
        onChange=${change}
      />
    </div>
    ${(saved.done || !types) && html`<${Others} room=${room} />`}
    <${Settled} room=${room} />
    <${Dock}><${Saved} drafting=${drafting} savedSeq=${saved.seq} />${next()}<//>
  `;
}

/**
 * What a player may have forgotten before handing the notepad in.
 * @type {(mode: Mode, pad: Pad, bet: number | null) => string | false}
 */
function oversight(mode, { answers, circled }, bet) {
  if (!answers.join("").trim()) return t.blank;
  if (mode === "circled" && circled === null) return t.noCircle;
  return mode === "gamblers" && bet === null && t.noBet;
}

/** @param {Props} props */
function Others({ room }) {
  return html`
    <${Progress} room=${room} />
    ${room.can("stop") && html`<${Button} onClick=${() => room.send({ type: "stop" })}>${t.stop}<//>`}
  `;
}

/** @param {{ letters: string[] }} props */
function Hints({ letters }) {
  return html`
    <p class="hints row" role="status">
      <b>${t.hints}:</b>
      ${letters.length ? letters.map((letter) => html`<kbd>${letter}</kbd>`) : t.noHints}
    </p>
  `;
}
