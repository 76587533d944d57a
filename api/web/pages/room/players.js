/** @import { Player, Room } from "../types.js" */
import { texts } from "../lib/texts.js";
import { Button, Confirm, Field, Form } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { html, useState } from "../vendor/preact.js";

const t = texts({
  players: { en: "Players", pl: "Gracze" },
  you: { en: "you", pl: "ty" },
  host: { en: "host", pl: "gospodarz" },
  paper: { en: "on paper", pl: "na kartce" },
  computer: { en: "computer", pl: "komputer" },
  away: { en: "not connected", pl: "bez połączenia" },
  former: { en: "Left the game:", pl: "Już nie grają:" },
  makeHost: { en: "Make host", pl: "Zrób gospodarzem" },
  openSeat: { en: "Give the seat to a new phone", pl: "Oddaj miejsce nowemu telefonowi" },
  closeSeat: { en: "Close the seat", pl: "Zamknij miejsce" },
  seatOpen: {
    en: "They can now open the room's link and return.",
    pl: "Teraz wystarczy otworzyć link do pokoju i wrócić.",
  },
  remove: { en: "Remove", pl: "Usuń" },
  reallyRemove: { en: "Remove for good:", pl: "Usunąć na stałe:" },
  noPhone: { en: "Someone has no phone?", pl: "Ktoś nie ma telefonu?" },
  onPaper: {
    en: "They write on paper, and you type it in after the buzzer.",
    pl: "Pisze na kartce, a ty przepisujesz odpowiedzi po czasie.",
  },
  name: { en: "Their name", pl: "Imię" },
  add: { en: "Add", pl: "Dodaj" },
});

/**
 * A name with its marks: the host, a computer, on paper, not connected.
 * @param {{ room: Room, id: string }} props
 */
export function PlayerName({ room: { view, names }, id }) {
  const player = view.players.find((player) => player.id === id);
  /** @type {(icon: string, text: string) => unknown} */
  const mark = (icon, text) => html` <span role="img" aria-label=${text} title=${text}><${Icon} name=${icon} /></span>`;
  return html`
    <span>
      ${names([id])}${id === view.you && ` (${t.you})`}
      ${id === view.host && mark("crown", t.host)}
      ${player?.computer && mark("robot", t.computer)}
      ${player?.paper ? mark("pencil", t.paper) : !player?.connected && mark("sleep", t.away)}
    </span>
  `;
}

/** @param {{ room: Room }} props */
export function PlayerList({ room }) {
  return html`
    <h2>${t.players}</h2>
    <ul class="row">
      ${room.view.players.map(({ id }) => html`<li key=${id} class="chip"><${PlayerName} room=${room} id=${id} /></li>`)}
    </ul>
  `;
}

/** @param {{ room: Room }} props */
export function FormerPlayers({ room: { view, names } }) {
  const ids = view.former_players.map(({ id }) => id);
  return ids.length > 0 && html`<p class="soft">${t.former} ${names(ids)}</p>`;
}

/**
 * The host's list, in which each other player opens to what can be done about them.
 * @param {{ room: Room }} props
 */
export function ManagePlayers({ room }) {
  const others = room.view.players.filter(({ id }) => id !== room.view.you);
  if (!others.length) return null;
  return html`
    <h3>${t.players}</h3>
    <div>${others.map((player) => html`<${ManagePlayer} key=${player.id} room=${room} player=${player} />`)}</div>
  `;
}

/** @param {{ room: Room, player: Player }} props */
function ManagePlayer({ room, player: { id, name, paper, computer, seat_open } }) {
  const send = (/** @type {string} */ type, fields = {}) => room.send({ type, player: id, ...fields });
  return html`
    <details>
      <summary><${PlayerName} room=${room} id=${id} /></summary>
      <div class="well row">
        ${!paper && !computer && html`<${Button} look="small" onClick=${() => send("make_host")}>${t.makeHost}<//>`}
        <${Confirm} look="small no" label=${t.remove} question="${t.reallyRemove} ${name}?" onConfirm=${() => send("remove")} />
        ${!computer && html`<${Button} look="small" onClick=${() => send("open_seat", { open: !seat_open })}>${seat_open ? t.closeSeat : t.openSeat}<//>`}
        <p role="status">${seat_open && t.seatOpen}</p>
      </div>
    </details>
  `;
}

/** @param {{ room: Room }} props */
export function AddPaperPlayer({ room }) {
  const [name, setName] = useState("");
  const add = async () => (await room.send({ type: "add_player", name })) && setName("");
  return html`
    <details>
      <summary>${t.noPhone}</summary>
      <p class="soft">${t.onPaper}</p>
      <${Form} class="inline-form" onSubmit=${add}>
        <${Field} label=${t.name} value=${name} maxlength="24" required onChange=${setName} />
        <${Button} type="submit">${t.add}<//>
      <//>
    </details>
  `;
}
