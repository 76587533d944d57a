/** What the host can do about a phone that is away. */
/** @import { Props, Table } from "./types.js" */
import { list, texts } from "../../lib/texts.js";
import { Invitation } from "../../room/invitation.js";
import { Button, Dialog } from "../../ui/controls.js";
import { html, useState } from "../../vendor/preact.js";

const t = texts({
  skip: { en: "Skip", pl: "Pomiń:" },
  away: { en: "Not connected:", pl: "Bez połączenia:" },
  lasting: {
    en: "A skipped player misses every turn, and pays any penalty, until their phone is back.",
    pl: "Pominięty gracz traci każdą kolejkę i płaci każdą karę, dopóki jego telefon nie wróci.",
  },
  offer: { en: "A new phone for", pl: "Nowy telefon:" },
  offered: { en: "On the new phone, open the room and choose", pl: "Na nowym telefonie otwórz pokój i wybierz" },
  returnAs: { en: "Return as", pl: "Wracam jako" },
});

const COSTS = texts({
  card: { en: "costs a red card", pl: "strata czerwonej karty" },
  badge: { en: "costs a badge", pl: "strata odznaki" },
  turn: { en: "no card is played", pl: "strata kolejki" },
  lead: { en: "the lead passes on", pl: "strata władzy" },
  round: { en: "this red card is void", pl: "ta czerwona karta przepada" },
  judge: { en: "someone else judges", pl: "oceni ktoś inny" },
});

/** @type {(room: Table, player: string) => (keyof typeof COSTS)[]} */
function costsOf({ view: { phase, tied, debtors, standings } }, player) {
  const hasCard = standings.some((standing) => standing.player === player && standing.red_cards > 0);
  /** @type {(keyof typeof COSTS)[]} */
  const debt = debtors.includes(player) ? [hasCard ? "card" : "badge"] : [];
  if (phase !== "drawing" && phase !== "picking") return debt.length ? debt : ["turn"];
  return [...debt, tied.length ? "judge" : phase === "picking" ? "round" : "lead"];
}

/**
 * It stands above the host's own move, never in its place, and takes a second tap in a dialog.
 * @param {Props} props
 */
export function Skip({ room }) {
  const { waiting, players, you } = room.view;
  const away = players.filter(({ id, connected }) => waiting.includes(id) && !connected && id !== you);
  const ids = away.map(({ id }) => id);
  return room.can("skip") && html`<${SkipThem} key=${ids.join()} room=${room} ids=${ids} />`;
}

/** @param {Props & { ids: string[] }} props */
function SkipThem({ room, ids }) {
  const [asking, setAsking] = useState(false);
  const costs = [...new Set(ids.flatMap((id) => costsOf(room, id)))].map((cost) => COSTS[cost]);
  const label = `${t.skip} ${room.names(ids)} (${list(costs)})`;
  return html`
    <${Button} look="quiet small" icon="sleep" aria-haspopup="dialog" onClick=${() => setAsking(true)}>${label}<//>
    ${
      asking &&
      html`
        <${Dialog} title="${t.away} ${room.names(ids)}" onClose=${() => setAsking(false)}>
          <p>${t.lasting}</p>
          <${Button} look="no" onClick=${() => room.send({ type: "skip" })}>${label}<//>
          <${SeatOffers} room=${room} ids=${ids} />
        <//>
      `
    }
  `;
}

/** @param {Props & { ids: string[] }} props */
export function SeatOffers({ room, ids }) {
  const seats = room.view.players.filter(({ id }) => room.isHost && ids.includes(id));
  return html`
    ${seats.map(({ id, name, seat_open }) =>
      seat_open
        ? html`<p class="well" role="status">${t.offered} <b>${t.returnAs} ${name}</b>.</p>`
        : html`<${Button} look="small" onClick=${() => room.send({ type: "open_seat", player: id })}>${t.offer} ${name}<//>`,
    )}
    ${seats.some(({ seat_open }) => seat_open) && html`<${Invitation} code=${room.code} />`}
  `;
}
