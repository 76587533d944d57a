/** @import { Props } from "../types.js" */
import { count, texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Dock, Fit } from "../../../ui/frame.js";
import { Pawn } from "../../../ui/pawn.js";
import { useChime } from "../../../ui/sound.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";
import { Board, standings } from "../board.js";
import { amount, teamName } from "../names.js";
import { Question } from "../question.js";
import { Late } from "./late.js";
import { Likely } from "./likely.js";
import { PAGE_MS, pagesOf } from "./pages.js";
import { Rulings, Undo } from "./rulings.js";
import { useShow } from "./show.js";
import { Link } from "./stage.js";
import { TeamStage } from "./team.js";
import { asLink, ownVote, Vote } from "./vote.js";
import { SpentDeck, WayOn, t as wayOn } from "./way-on.js";

const t = texts({
  teams: { en: "Teams", pl: "Drużyny" },
  skip: { en: "Skip", pl: "Pomiń" },
  elsewhere: { en: "Votes on other teams' pairs", pl: "Głosowania u innych drużyn" },
  awaited: {
    en: (/** @type {number} */ n) => `Vote on ${count(n, "pair", "pairs")}`,
    pl: (/** @type {number} */ n) => `Oceń ${count(n, "parę", "pary", "par")}`,
  },
});

const TOUR_MS = 9000;

/** The round whose reveal this page last played. */
let revealed = "";

/** @typedef {Props & { show: ReturnType<typeof useShow>, teams: number[] }} ShowProps */

/** @param {Props} props */
export function Review({ room }) {
  const { view, before } = room;
  const teams = view.teams.flatMap((team, index) => (team.writing ? [index] : []));
  // After a reload, an undo or a second hearing, the table has seen the show already.
  const name = `${room.code} ${view.round}`;
  const [live] = useState(before?.round === view.round && before.phase !== "finished" && revealed !== name);
  revealed = name;
  const show = useShow(view.results, teams, { live, home: view.notepad?.team });
  return html`<${room.isScreen ? OnScreen : OnPhone} room=${room} show=${show} teams=${teams} />`;
}

/** @param {ShowProps} props */
function OnPhone({ room, show, teams }) {
  const { view } = room;
  const open = view.disputes.filter((dispute) => !show.hidden.includes(dispute.team));
  const elsewhere = open.filter((dispute) => dispute.team !== show.team);
  const awaited = open.filter((dispute) => ownVote(room, dispute) === null);
  // A player who starts to argue is not whisked away to the next team.
  const stay = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("button") && show.turnTo(show.team);

  function toVote() {
    const button = document.querySelector(".yes-no:not(:has([aria-pressed=true])) [aria-pressed]");
    button?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null} */ (button)?.focus({ preventScroll: true });
  }

  return html`
    <${Question} look="asked" text=${view.question} lang=${view.options.language} />
    <${Tabs} room=${room} show=${show} teams=${teams} />
    ${!show.playing && view.late.map((late) => html`<${Late} key=${late.players[0]} room=${room} late=${late} />`)}
    <div onClick=${stay}><${TeamStage} key=${show.team} room=${room} team=${show.team} joined=${show.joined} /></div>
    ${
      elsewhere.length > 0 &&
      html`
        <h2>${t.elsewhere}</h2>
        ${elsewhere.map(
          (dispute) =>
            html`<${Link} key=${dispute.id} link=${asLink(room, dispute)} spelt><${Vote} room=${room} dispute=${dispute} /><//>`,
        )}
      `
    }
    <${Rulings} rulings=${view.rulings}>${room.isHost && html`<${Undo} room=${room} />`}<//>
    ${!show.playing && html`<${Likely} room=${room} />`}
    <${Board} teams=${standings(room, show.hidden)} round=${view.round} />
    ${view.deck.spent && html`<${SpentDeck} room=${room} />`}
    ${
      !show.playing &&
      html`
        <${Dock}>
          ${awaited.length > 0 && html`<${Button} look="small" icon="scales" onClick=${toVote}>${t.awaited(awaited.length)}<//>`}
          <${WayOn} room=${room} />
        <//>
      `
    }
  `;
}

/** @param {ShowProps} props */
function OnScreen({ room, show, teams }) {
  const { view } = room;
  useChime(`${show.team} ${show.joined}`, show.playing && tune(view.results[show.team].points, show.joined));
  const late = view.late.find(({ admitted }) => !admitted) ?? view.late.find(({ team }) => team === show.team);
  // After the show the screen follows the argument, or else tours the teams.
  const argued = view.disputes.filter(({ left_ms }) => left_ms !== null).pop() ?? view.disputes[0];
  useEffect(() => {
    if (!show.playing && argued) show.turnTo(argued.team);
  }, [show.playing, argued?.id]);
  useEffect(() => {
    if (show.playing || argued) return;
    const stay = Math.max(TOUR_MS, PAGE_MS * pagesOf(view.results[show.team].notepads));
    const timer = setTimeout(() => show.turnTo(teams[(teams.indexOf(show.team) + 1) % teams.length]), stay);
    return () => clearTimeout(timer);
  }, [show.playing, show.team, argued?.id]);

  return html`
    <div class="columns">
      <div class="stack">
        <${Question} look="asked" text=${view.question} lang=${view.options.language} />
        <${Fit} most=${1.3}>
          <${TeamStage} key=${show.team} room=${room} team=${show.team} joined=${show.joined} argued=${argued} />
        <//>
        ${!show.playing && html`<${Likely} room=${room} />`}
      </div>
      <${Fit}>
        <div class="stack">
          <${Tabs} room=${room} show=${show} teams=${teams} />
          <${Board} teams=${standings(room, show.hidden)} round=${view.round} />
          ${
            !show.playing && late
              ? html`<${Late} room=${room} late=${late} />`
              : html`<${Rulings} rulings=${view.rulings.slice(-2)} />`
          }
          ${view.deck.spent && html`<p class="well">${wayOn.spent}</p>`}
        </div>
      <//>
    </div>
  `;
}

/**
 * Each pair rings a little higher than the last, and the total ends in a flourish or a sigh.
 * @type {(points: number, joined: number) => number[]}
 */
function tune(points, joined) {
  if (joined === Infinity) return points ? [0, 4, 7, 12] : [-5, -6, -7];
  const pitch = 2 * Math.min(joined, 8);
  return joined ? [pitch, pitch + 5] : [];
}

/** @param {ShowProps} props */
function Tabs({ room: { view }, show, teams }) {
  return html`
    <nav class="tabs" aria-label=${t.teams}>
      ${teams.map((team) => {
        const colour = view.teams[team].name;
        const { points } = view.results[team];
        const hidden = show.hidden.includes(team);
        return html`
          <button type="button" class=${colour} aria-current=${team === show.team} onClick=${() => show.turnTo(team)}>
            <${Pawn} colour=${colour} />
            <span class="spoken">${teamName[colour]}${!hidden && `: ${amount.points(points)}`}</span>
            <b aria-hidden="true">${hidden ? "…" : `+${points}`}</b>
          </button>
        `;
      })}
      ${show.playing && html`<${Button} look="quiet" icon="skip" aria-label=${t.skip} onClick=${show.skip} />`}
    </nav>
  `;
}
