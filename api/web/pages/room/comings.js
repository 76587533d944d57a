/** Tells the table who has left and what has become of the host. */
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
  becomeHost: { en: "Become the host", pl: "Zostań gospodarzem" },
});

/** @param {View} view */
const hostIsAway = ({ players, host, you }) =>
  you !== null && you !== host && players.some(({ id, connected }) => id === host && !connected);

/** @type {(before: View, view: View, game: Game) => string[]} */
function news(before, view, game) {
  const partners = game.partners?.(before) ?? [];
  const gone = before.players.filter(({ id }) => id !== view.you && !view.players.some((player) => player.id === id));
  const host = before.host && before.host !== view.host && view.players.find(({ id }) => id === view.host);
  return [
    ...gone.map(({ id, name }) => (partners.includes(id) ? t.partnerLeft(name) : t.left(name))),
    ...(host ? [host.id === view.you ? t.youHost : t.newHost(host.name)] : []),
    ...(hostIsAway(view) && !hostIsAway(before) ? [`${t.hostAway}. ${t.crown}`] : []),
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
 * It sits in the top bar, where it pushes nothing about under a player's thumbs.
 * @param {{ room: Room }} props
 */
export function TakeOver({ room }) {
  return hostIsAway(room.view) && html`<${Crown} room=${room} />`;
}

/** @param {{ room: Room }} props */
function Crown({ room }) {
  const [asking, setAsking] = useState(false);
  return html`
    <${Button} look="no" icon="crown" aria-label=${t.takeOver} aria-haspopup="dialog" onClick=${() => setAsking(true)} />
    ${
      asking &&
      html`
        <${Dialog} title=${t.hostAway} onClose=${() => setAsking(false)}>
          <${Button} look="primary" icon="crown" onClick=${() => room.send({ type: "take_host" })}>${t.becomeHost}<//>
        <//>
      `
    }
  `;
}
