/** @import { Game, Room } from "../types.js" */
import { count, texts } from "../lib/texts.js";
import { Button, Heading } from "../ui/controls.js";
import { Dock, Fit } from "../ui/frame.js";
import { useChime } from "../ui/sound.js";
import { html } from "../vendor/preact.js";
import { Invitation } from "./invitation.js";
import { LastGame } from "./last-game.js";
import { AddPaperPlayer, PlayerList } from "./players.js";
import { HowToPlay } from "./rules.js";

const t = texts({
  title: { en: "Gather round!", pl: "Siadajcie do stołu!" },
  options: { en: "Game options", pl: "Ustawienia gry" },
  start: { en: "Start the game", pl: "Zaczynamy" },
  missing: {
    en: (/** @type {number} */ n) => `Waiting for ${count(n, "more player", "more players")}`,
    pl: (/** @type {number} */ n) => `Brakuje jeszcze ${count(n, "gracza", "graczy")}`,
  },
  starter: {
    en: (/** @type {string} */ name) => `${name} starts the game when everyone is in.`,
    pl: (/** @type {string} */ name) => `Gdy będą wszyscy, grę zacznie ${name}.`,
  },
  nobody: { en: "The first to join is the host.", pl: "Kto dołączy pierwszy, zostanie gospodarzem." },
});

/** @param {{ room: Room, game: Game }} props */
export function Lobby({ room, game }) {
  const { players, min_players, host } = room.view;
  const Seating = game.Seating ?? PlayerList;
  useChime(players.length, players.length > 0 && [0, 7]);
  const missing = min_players - players.length;
  const status = host ? (missing > 0 ? t.missing(missing) : t.starter(room.names([host]))) : t.nobody;
  const summary = game.Summary && html`<${game.Summary} room=${room} />`;
  const invitation = html`<${Invitation} code=${room.code} isScreen=${room.isScreen} />`;
  const lastGame = html`<${LastGame} room=${room} game=${game} />`;

  if (room.isScreen) {
    return html`
      <div class="columns lobby">
        <${Fit}>
          <div class="stack">
            <${Heading}>${t.title}<//>
            <p class="soft tagline">${game.about.tagline}</p>
            <${Seating} room=${room} />
            <div class="row"><p class="tagline" role="status"><b>${status}</b></p>${summary}${lastGame}</div>
          </div>
        <//>
        <${Fit}>${invitation}<//>
      </div>
    `;
  }
  const start = () => room.send({ type: "start" });
  return html`
    <${Heading} class="spoken">${t.title}<//>
    ${lastGame}
    ${room.isHost ? invitation : html`<p class="well centred">${game.about.tagline}</p>`}
    <${Seating} room=${room} />
    ${
      room.isHost
        ? html`
          <section class="card stack">
            <h2>${t.options}</h2>
            <${game.Options} room=${room} />
            ${game.paperPlayers && html`<${AddPaperPlayer} room=${room} />`}
          </section>
        `
        : html`${summary}${invitation}`
    }
    <${HowToPlay} game=${game} look="quiet" />
    <${Dock}>
      ${
        room.isHost && missing <= 0
          ? html`<${Button} look="primary" icon="play" onClick=${start}>${t.start}<//>`
          : html`<p role="status">${status}</p>`
      }
    <//>
  `;
}
