/** @import { Game, Room } from "../types.js" */
import { texts } from "../lib/texts.js";
import { Button, Heading } from "../ui/controls.js";
import { Dock, Fit } from "../ui/frame.js";
import { useChime } from "../ui/sound.js";
import { Trophy } from "../ui/trophy.js";
import { html } from "../vendor/preact.js";

const t = texts({
  youWin: { en: "You win!", pl: "Wygrywasz!" },
  winner: { en: "And the winner is…", pl: "A wygrywa…" },
  winners: { en: "And the winners are…", pl: "A wygrywają…" },
  draw: { en: "A draw: everyone is level", pl: "Remis: wszyscy po równo" },
  over: { en: "Game over", pl: "Koniec gry" },
  rematch: { en: "Play again", pl: "Rewanż" },
  waiting: { en: "The host can call a rematch.", pl: "Gospodarz może ogłosić rewanż." },
});

const CONFETTI = 36;

/** @param {{ room: Room, game: Game }} props */
export function Winner({ room, game }) {
  useChime(null, [0, 4, 7, 12, 7, 12, 16]);
  const rematch = () => room.send({ type: "rematch" });
  const podium = html`<${Podium} room=${room} game=${game} />`;
  const standings = html`<${game.Standings} room=${room} />`;
  return html`
    ${!game.isDraw?.(room.view) && html`<${Confetti} />`}
    ${
      room.isScreen
        ? html`
          <div class="columns">
            <${Fit}>${podium}<//>
            <${Fit}><div class="stack">${standings}<p class="soft centred">${t.waiting}</p></div><//>
          </div>
        `
        : html`
          ${podium}${standings}
          <${Dock}>${room.isHost ? html`<${Button} look="primary" onClick=${rematch}>${t.rematch}<//>` : html`<p>${t.waiting}</p>`}<//>
        `
    }
  `;
}

/** @param {{ room: Room, game: Game, heading?: unknown }} props */
export function Podium({ room, game, heading = Heading }) {
  const { winners, you } = room.view;
  const lead = you && winners.includes(you) ? t.youWin : winners.length > 1 ? t.winners : t.winner;
  const names = html`<small>${lead}</small> ${room.names(winners)}`;
  return html`
    <div class="podium centred">
      <${Trophy}>${game.Trophy && html`<${game.Trophy} room=${room} />`}<//>
      <${heading}>${game.isDraw?.(room.view) ? t.draw : winners.length ? names : t.over}<//>
    </div>
  `;
}

function Confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => ({
    left: `${(index * 61.8) % 100}%`,
    animationDelay: `${(index * 0.37) % 2.4}s`,
    animationDuration: `${2.6 + ((index * 0.53) % 1.8)}s`,
  }));
  return html`<div class="confetti">${pieces.map((style) => html`<i style=${style} />`)}</div>`;
}
