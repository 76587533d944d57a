/** @import { Props, Standing } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { PlayerName } from "../../room/players.js";
import { html } from "../../vendor/preact.js";
import { Portrait, Sign } from "./signs.js";

const t = texts({
  wealth: { en: "Wealth", pl: "Majątek" },
  leader: { en: "Leader", pl: "Wódz" },
  awaited: { en: "awaited", pl: "czekamy" },
  absent: { en: "skipped", pl: "pomijamy" },
  badges: { en: "Badges among it", pl: "W tym odznaki" },
  songs: { en: "Songs owed", pl: "Piosenki do odśpiewania" },
  left: { en: "Cards left", pl: "Zostało kart" },
  red: { en: "red", pl: "czerwonych" },
  yellow: { en: "yellow", pl: "żółtych" },
});

/**
 * Everyone's wealth: in seating order during play, and richest first at the end.
 * @param {Props} props
 */
export function Ranking({ room }) {
  const { standings, phase, piles } = room.view;
  const over = phase === "finished";
  const rows = over ? [...standings].sort((a, b) => b.wealth - a.wealth) : standings;
  return html`
    <section class="card ranking">
      <h2>${t.wealth}</h2>
      <ol>${rows.map((standing) => html`<${Row} key=${standing.player} room=${room} standing=${standing} />`)}</ol>
      ${!over && html`<p class="soft">${t.left}: ${t.red} ${piles.red}, ${t.yellow} ${piles.yellow}</p>`}
    </section>
  `;
}

/** @param {Props & { standing: Standing }} props */
function Row({ room, standing: { player, wealth, badges, songs } }) {
  const { leader, waiting, absent } = room.view;
  /** @type {(sign: string, label: string, n: number) => unknown} */
  const tally = (sign, label, n) =>
    n > 0 &&
    html`<span class="times" role="img" aria-label="${label}: ${n}" title=${label}><${Sign} name=${sign} />${n}</span>`;
  return html`
    <li>
      <${PlayerName} room=${room} id=${player} />
      ${player === leader && html`<span class="tag ruler"><${Portrait} />${t.leader}</span>`}
      ${player !== leader && waiting.includes(player) && html`<span class="tag">${t.awaited}</span>`}
      ${absent.includes(player) && html`<span class="tag">${t.absent}</span>`}
      ${tally("note", t.songs, songs)}${tally("medal", t.badges, badges.length)}
      <b key=${wealth} class="fortune">${wealth}</b>
    </li>
  `;
}
