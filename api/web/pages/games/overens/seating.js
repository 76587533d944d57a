/** @import { Player } from "../../types.js" */
/** @import { Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { PlayerName } from "../../room/players.js";
import { Button } from "../../ui/controls.js";
import { Pawn } from "../../ui/pawn.js";
import { html } from "../../vendor/preact.js";
import { teamName } from "./names.js";

const t = texts({
  pick: { en: "Pick a team with your partner", pl: "Wybierz drużynę razem z partnerem" },
  teams: { en: "Teams", pl: "Drużyny" },
  join: { en: "Join", pl: "Dołącz" },
  empty: { en: "Free seats", pl: "Wolne miejsca" },
  unseated: { en: "No team yet", pl: "Jeszcze bez drużyny" },
  automatic: {
    en: "At the start, anyone without a partner is given one.",
    pl: "Kto nie ma partnera, dostanie go na starcie.",
  },
  shuffle: { en: "Draw teams by lot", pl: "Wylosuj drużyny" },
});

/** @param {Props} props */
export function Seating({ room }) {
  const { view } = room;
  const unseated = view.players.filter(({ id }) => !view.teams.some((team) => team.players.includes(id)));
  return html`
    <h2>${room.isScreen ? t.teams : t.pick}</h2>
    <ul class="teams">${view.teams.map((_, index) => html`<${TeamCard} room=${room} index=${index} />`)}</ul>
    ${
      unseated.length > 0 &&
      html`
        <ul class="row">
          <li><b>${t.unseated}:</b></li>
          ${unseated.map(({ id }) => html`<li key=${id} class="chip"><${PlayerName} room=${room} id=${id} /></li>`)}
        </ul>
        <p class="soft">${t.automatic}</p>
      `
    }
    ${room.isHost && view.players.map((player) => player.paper && html`<${PaperSeat} room=${room} player=${player} />`)}
    ${
      room.isHost &&
      html`<${Button} look="quiet" icon="shuffle" onClick=${() => room.send({ type: "shuffle_teams" })}>${t.shuffle}<//>`
    }
  `;
}

/** @param {Props & { index: number }} props */
function TeamCard({ room, index }) {
  const { name, players } = room.view.teams[index];
  const join = room.view.actions.find((action) => action.type === "join_team" && action.team === index);
  return html`
    <li class="team card ${name}">
      <h3><${Pawn} colour=${name} cheering=${players.length > 1} />${teamName[name]}</h3>
      <ul>
        ${players.map((id) => html`<li key=${id}><${PlayerName} room=${room} id=${id} /></li>`)}
        ${!players.length && room.isScreen && html`<li class="soft">${t.empty}</li>`}
      </ul>
      ${
        join &&
        html`<${Button} look="small" aria-label="${t.join}: ${teamName[name]}" onClick=${() => room.send(join)}>${t.join}<//>`
      }
    </li>
  `;
}

/**
 * The host picks a team for someone with no phone.
 * @param {Props & { player: Player }} props
 */
function PaperSeat({ room, player }) {
  const { teams } = room.view;
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const move = ({ currentTarget: { value } }) =>
    room.send({ type: "join_team", player: player.id, team: value ? Number(value) : null });
  return html`
    <label class="field">
      <span>${player.name}</span>
      <select onChange=${move}>
        <option value="">${t.unseated}</option>
        ${teams.map(
          ({ name, players }, index) =>
            html`<option value=${index} selected=${players.includes(player.id)}>${teamName[name]}</option>`,
        )}
      </select>
    </label>
  `;
}
