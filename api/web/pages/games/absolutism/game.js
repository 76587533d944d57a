/** @import { Game } from "../../types.js" */
/** @import { AbsolutismView, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Confirm } from "../../ui/controls.js";
import { html } from "../../vendor/preact.js";
import { Notice, Options, Summary } from "./lobby.js";
import { Bulletin, Outcome } from "./news.js";
import { Phone } from "./phone.js";
import { Ranking } from "./ranking.js";
import { Rules } from "./rules.js";
import { Screen } from "./screen.js";
import { Portrait } from "./signs.js";

const about = texts({
  title: { en: "Absolutism", pl: "Absolutyzm" },
  tagline: {
    en: "The regime has a problem and you have a solution. Amuse the Leader, or overthrow them.",
    pl: "Reżim ma problem, a ty masz rozwiązanie. Rozbaw Wodza albo go obal.",
  },
  players: { en: "4–12 players, 18+", pl: "4–12 graczy, 18+" },
});

const t = texts({
  round: { en: "Round", pl: "Runda" },
  tie: { en: "Extra round", pl: "Dogrywka" },
  finish: { en: "End the game now", pl: "Zakończ grę teraz" },
  reallyFinish: { en: "End the game on this wealth?", pl: "Zakończyć grę z obecnym majątkiem?" },
  problem: { en: "This counter is closed due to", pl: "Okienko nieczynne. Powód:" },
  solution: { en: "a peaceful invasion", pl: "pokojowa inwazja" },
});

const ENDINGS = texts({
  rounds: { en: "The plan has been fulfilled.", pl: "Plan został wykonany." },
  yellow_cards: { en: "The yellow cards have run out.", pl: "Skończyły się żółte karty." },
  red_cards: { en: "The red cards have run out.", pl: "Skończyły się czerwone karty." },
  players: { en: "Too few players are left to go on.", pl: "Zostało za mało graczy, by grać dalej." },
  host: { en: "The host has ended the game.", pl: "Gra zakończona decyzją gospodarza." },
});

function Emblem() {
  return html`<div class="emblem-absolutism"><${Portrait} /><p>${t.problem} <mark>${t.solution}</mark></p></div>`;
}

/** @param {Props} props */
function Status({ room }) {
  const { round, tied, options } = room.view;
  return html`<b>${tied.length ? t.tie : `${t.round} ${round}${options.rounds ? `/${options.rounds}` : ""}`}</b>`;
}

/** @param {Props} props */
function Menu({ room }) {
  if (!room.isHost || room.view.phase === "lobby" || room.view.ending) return null;
  return html`<${Confirm} label=${t.finish} question=${t.reallyFinish} onConfirm=${() => room.send({ type: "finish" })} />`;
}

/**
 * The last pick ends the game at once, so its outcome is told here.
 * @param {Props} props
 */
function Standings({ room }) {
  return html`
    <p class="centred">${ENDINGS[room.view.ending ?? "rounds"]}</p>
    <${Ranking} room=${room} />
    <${Outcome} room=${room} />
    <${Bulletin} room=${room} />
  `;
}

/** @type {Game<AbsolutismView>} */
export const absolutism = {
  about,
  isDraw: ({ winners, standings }) => standings.length > 1 && winners.length === standings.length,
  Emblem,
  Rules,
  Notice,
  Options,
  Summary,
  Phone,
  Screen,
  Status,
  Menu,
  Trophy: Portrait,
  Standings,
};
