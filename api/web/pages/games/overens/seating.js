/** @import { Player } from "../../types.js" */
/** @import { Props } from "./types.js" */
import { count, texts } from "../../lib/texts.js";
import { PlayerName } from "../../room/players.js";
import { Button } from "../../ui/controls.js";
import { Pawn } from "../../ui/pawn.js";
import { html } from "../../vendor/preact.js";
import { teamName } from "./names.js";
import { allSharing } from "./writing/sharing.js";

const t = texts({
  pick: { en: "Pick a team with your partner", pl: "Wybierz drużynę razem z partnerem" },
  teams: { en: "Teams", pl: "Drużyny" },
  join: { en: "Join", pl: "Dołącz" },
  empty: { en: "Free seats", pl: "Wolne miejsca" },
  unseated: { en: "No team yet", pl: "Jeszcze bez drużyny" },
  lineup: { en: "The teams that will play", pl: "Tak zagracie" },
  moved: {
    en: (/** @type {string} */ names) => `So that everyone has a partner, this changes the team of ${names}.`,
    pl: (/** @type {string} */ names) => `Żeby każdy miał partnera, do innej drużyny trafi: ${names}.`,
  },
  addComputer: { en: "Add a computer player", pl: "Dodaj komputerowego gracza" },
  remove: { en: "Remove", pl: "Usuń" },
  noLists: {
    en: (/** @type {number} */ n) =>
      `Computers cannot play this deck. They answer from lists of likely answers, and it has ${count(n, "question", "questions")} with no list.`,
    pl: (/** @type {number} */ n) =>
      `Komputer nie zagra tą talią. Korzysta z list prawdopodobnych odpowiedzi, a ta talia ma ${count(n, "pytanie", "pytania", "pytań")} bez takiej listy.`,
  },
  removeComputers: {
    en: "To start, remove the computers or change the deck.",
    pl: "Żeby zacząć, usuń komputery albo zmień talię.",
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
      `
    }
    <${Lineup} room=${room} />
    ${room.isHost && view.players.map((player) => (player.paper || player.computer) && html`<${Seat} key=${player.id} room=${room} player=${player} />`)}
    <${Computers} room=${room} />
    ${
      room.isHost &&
      html`<${Button} look="quiet" icon="shuffle" onClick=${() => room.send({ type: "shuffle_teams" })}>${t.shuffle}<//>`
    }
  `;
}

/**
 * What the start will make of the choices, where that is not plain from the cards.
 * @param {Props} props
 */
function Lineup({ room }) {
  const { lineup, teams, players } = room.view;
  /** @type {(among: typeof teams, id: string) => string | undefined} */
  const teamOf = (among, id) => among.find((team) => team.players.includes(id))?.name;
  const placed = players.map(({ id }) => id).filter((id) => teamOf(teams, id) !== teamOf(lineup, id));
  const moved = placed.filter((id) => teamOf(teams, id));
  const notes = [...(moved.length ? [t.moved(room.names(moved))] : []), ...allSharing(room, lineup)];
  if (!lineup.length || !(placed.length || notes.length)) return null;
  return html`
    <section class="lineup well" aria-label=${t.lineup}>
      <h3>${t.lineup}</h3>
      <ul>
        ${lineup.map(
          ({ name, players }) =>
            html`<li><${Pawn} colour=${name} /><span><span class="spoken">${teamName[name]}: </span>${room.names(players)}</span></li>`,
        )}
      </ul>
      ${notes.map((text) => html`<p class="soft">${text}</p>`)}
    </section>
  `;
}

/** @param {Props} props */
function Computers({ room }) {
  const { deck, players } = room.view;
  const seated = players.some(({ computer }) => computer);
  if (deck.unlisted && seated)
    return html`<p class="fault" role="status">${t.noLists(deck.unlisted)} ${t.removeComputers}</p>`;
  if (deck.unlisted) return room.isHost && html`<p class="soft" role="status">${t.noLists(deck.unlisted)}</p>`;
  return (
    room.can("add_computer") &&
    html`<${Button} icon="robot" onClick=${() => room.send({ type: "add_computer" })}>${t.addComputer}<//>`
  );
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
 * The host picks a team for a computer, or for someone with no phone.
 * @param {Props & { player: Player }} props
 */
function Seat({ room, player }) {
  const { teams } = room.view;
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const move = ({ currentTarget: { value } }) =>
    room.send({ type: "join_team", player: player.id, team: value ? Number(value) : null });
  return html`
    <div class="inline-form">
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
      <${Button} icon="cross" aria-label="${t.remove}: ${player.name}" onClick=${() => room.send({ type: "remove", player: player.id })} />
    </div>
  `;
}
