/** @import { Colour } from "../../ui/pawn.js" */
/** @import { Table } from "./types.js" */
import { prefersStillness, useSlide } from "../../lib/motion.js";
import { texts } from "../../lib/texts.js";
import { Pawn } from "../../ui/pawn.js";
import { html, useEffect, useState } from "../../vendor/preact.js";
import { amount, teamName } from "./names.js";

const t = texts({
  board: { en: "Scores", pl: "Wyniki" },
  round: { en: "Round", pl: "Runda" },
});

export const GOAL = 30;
export const ROUNDS = 9;
const ROW = 8;
const [WIDTH, HEIGHT] = [328, 196];
const HOP_MS = 170;

/** @typedef {{ colour: Colour, name: string, players: string, score: number }} Standing */

/**
 * The teams' scores, less this round's points of those whose notepads are still `hidden`.
 * @param {Table} room
 * @param {number[]} hidden
 * @returns {Standing[]}
 */
export function standings({ view, names }, hidden = []) {
  return view.teams.map((team, index) => ({
    colour: team.name,
    name: teamName[team.name],
    players: names(team.players),
    score: team.score - (hidden.includes(index) ? view.results[index].points : 0),
  }));
}

/** @param {{ teams: Standing[], round: number }} props */
export function Board({ teams, round }) {
  const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1);
  return html`
    <section class="board card" aria-label=${t.board}>
      <div class="rounds" role="img" aria-label="${t.round} ${round}">
        <b>${t.round}</b>
        ${rounds.map((n) => html`<span class=${n === round ? "now" : n < round ? "past" : ""}>${n}</span>`)}
      </div>
      <${Track} teams=${teams} />
      <${Scores} teams=${teams} />
    </section>
  `;
}

/** @param {{ teams: Standing[] }} props */
export function Scores({ teams }) {
  const ranked = [...teams].sort((a, b) => b.score - a.score);
  return html`
    <ol class="scores" ref=${useSlide()}>
      ${ranked.map(
        ({ colour, name, players, score }) => html`
          <li key=${colour} class=${colour}>
            <${Pawn} colour=${colour} />
            <span><b>${name}</b><small>${players}</small></span>
            <strong role="img" aria-label=${amount.points(score)}>${score}</strong>
          </li>
        `,
      )}
    </ol>
  `;
}

/**
 * The centre of a space. The track winds like a snake.
 * @param {number} space
 */
function centre(space) {
  const [row, column] = [Math.floor(space / ROW), space % ROW];
  return [24 + 40 * (row % 2 ? ROW - 1 - column : column), 36 + 46 * row];
}

/** @param {{ teams: Standing[] }} props */
function Track({ teams }) {
  const spaces = Array.from({ length: GOAL + 1 }, (_, space) => centre(space));
  return html`
    <div class="track" aria-hidden="true">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">
        <polyline points=${spaces.join(" ")} />
        ${spaces.map(
          ([x, y], space) => html`
            <g class=${space === GOAL ? "goal" : space % 5 ? "" : "fifth"}>
              <circle cx=${x} cy=${y} r=${space === GOAL ? 20 : 15} />
              <text x=${x} y=${y + 5}>${space}</text>
            </g>
          `,
        )}
      </svg>
      ${teams.map((team) => {
        const crowd = teams.filter((other) => Math.min(other.score, GOAL) === Math.min(team.score, GOAL));
        const offset = 13 * (crowd.indexOf(team) - (crowd.length - 1) / 2);
        return html`<${Walker} key=${team.colour} colour=${team.colour} to=${Math.min(team.score, GOAL)} offset=${offset} />`;
      })}
    </div>
  `;
}

/**
 * A pawn that hops to its score one space at a time.
 * @param {{ colour: Colour, to: number, offset: number }} props
 */
function Walker({ colour, to, offset }) {
  const [at, setAt] = useState(to);
  useEffect(() => {
    if (at === to) return;
    const timer = setTimeout(() => setAt(prefersStillness() ? to : at + Math.sign(to - at)), HOP_MS);
    return () => clearTimeout(timer);
  }, [at, to]);
  const [x, y] = centre(at);
  const style = { left: `${(100 * (x + offset)) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` };
  return html`<div class="walker" style=${style}><${Pawn} key=${at} colour=${colour} cheering=${at !== to} /></div>`;
}
