/** Tells the table who has left and what has become of the host, and a player that their seat is on offer. */
/** @import { Game, Room, View } from "../types.js" */
import { texts } from "../lib/texts.js";
import { Button, Dialog } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";

const t = texts({
  left: {
    en: (/** @type {string} */ name) => `${name} has left the game.`,
    pl: (/** @type {string} */ name) => `${name} opuszcza grę.`,
  },
  partnerLeft: {
    en: (/** @type {string} */ name) => `${name}, from your team, has left the game.`,
    pl: (/** @type {string} */ name) => `${name} z twojej drużyny opuszcza grę.`,
  },
  newHost: {
    en: (/** @type {string} */ name) => `${name} is now the host.`,
    pl: (/** @type {string} */ name) => `Gospodarzem jest teraz ${name}.`,
  },
  youHost: { en: "You are now the host.", pl: "Jesteś teraz gospodarzem." },
  hostAway: { en: "The host is not connected", pl: "Gospodarz nie ma połączenia" },
  crown: { en: "Tap the crown to take over.", pl: "Dotknij korony, żeby przejąć tę rolę." },
  takeOver: { en: "Take over", pl: "Przejmij" },
  seatOpen: {
    en: "The host has opened your seat to another phone",
    pl: "Gospodarz oddaje twoje miejsce innemu telefonowi",
  },
  mark: { en: "Tap the question mark to keep it.", pl: "Dotknij pytajnika, żeby je zachować." },
  keepSeat: { en: "Keep my seat", pl: "Zachowaj moje miejsce" },
});

/** @param {View} view */
const hostIsAway = ({ players, host, you }) =>
  you !== null && you !== host && players.some(({ id, connected }) => id === host && !connected);

/** @param {View} view */
const seatIsOpen = ({ players, you }) => players.some(({ id, seat_open }) => id === you && seat_open);

/** @type {(before: View, view: View, game: Game) => string[]} */
function news(before, view, game) {
  const partners = game.partners?.(before) ?? [];
  const gone = before.players.filter(({ id }) => id !== view.you && !view.players.some((player) => player.id === id));
  const host = before.host && before.host !== view.host && view.players.find(({ id }) => id === view.host);
  return [
    ...gone.map(({ id, name }) => (partners.includes(id) ? t.partnerLeft(name) : t.left(name))),
    ...(host ? [host.id === view.you ? t.youHost : t.newHost(host.name)] : []),
    ...(hostIsAway(view) && !hostIsAway(before) ? [`${t.hostAway}. ${t.crown}`] : []),
    ...(seatIsOpen(view) && !seatIsOpen(before) ? [`${t.seatOpen}. ${t.mark}`] : []),
  ];
}

/** @param {{ room: Room, game: Game }} props */
export function Announcer({ room: { view }, game }) {
  const seen = useRef(view);
  useEffect(() => {
    for (const text of news(seen.current, view, game)) announce(text);
    seen.current = view;
  }, [view]);
  return null;
}

/**
 * A call on the player. It sits in the top bar, where it pushes nothing about under their thumbs.
 * @param {{ room: Room }} props
 */
export function Summons({ room: { view, send } }) {
  if (seatIsOpen(view)) {
    const keep = () => send({ type: "open_seat", player: view.you, open: false });
    return html`<${Offer} key="seat" icon="question" title=${t.seatOpen} label=${t.keepSeat} onAccept=${keep} />`;
  }
  const take = () => send({ type: "take_host" });
  return (
    hostIsAway(view) &&
    html`<${Offer} key="host" icon="crown" title=${t.hostAway} label=${t.takeOver} onAccept=${take} />`
  );
}

/** @param {{ icon: string, title: string, label: string, onAccept: () => unknown }} props */
function Offer({ icon, title, label, onAccept }) {
  const [asking, setAsking] = useState(false);
  return html`
    <${Button} look="no" icon=${icon} aria-label=${label} aria-haspopup="dialog" onClick=${() => setAsking(true)} />
    ${
      asking &&
      html`
        <${Dialog} title=${title} onClose=${() => setAsking(false)}>
          <${Button} look="primary" onClick=${onAccept}>${label}<//>
        <//>
      `
    }
  `;
}
