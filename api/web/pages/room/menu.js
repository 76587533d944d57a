/** @import { Game, Room } from "../types.js" */
import { go } from "../lib/router.js";
import { texts } from "../lib/texts.js";
import { Button, Confirm, Dialog } from "../ui/controls.js";
import { LanguageSwitch } from "../ui/frame.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Invitation } from "./invitation.js";
import { LastGame } from "./last-game.js";
import { FormerPlayers, ManagePlayers, PlayerList } from "./players.js";
import { HowToPlay } from "./rules.js";
import { dropSeat } from "./seats.js";

const t = texts({
  menu: { en: "Menu", pl: "Menu" },
  leave: { en: "Leave the game", pl: "Opuść grę" },
  reallyLeave: { en: "Give up your seat for good?", pl: "Zrezygnować z miejsca na stałe?" },
});

/** @param {{ room: Room, game: Game }} props */
export function Menu({ room, game }) {
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [room.view.phase, room.view.round]);

  /** @type {Room} A game's own menu item takes effect in the game, so it closes the menu. */
  const closing = { ...room, send: (command) => room.send(command).finally(() => setOpen(false)) };

  async function leave() {
    if (!(await room.send({ type: "leave" }))) return;
    dropSeat({ code: room.code, token: room.token ?? "" });
    go("/");
  }

  return html`
    <${Button} look="quiet" icon="menu" aria-label=${t.menu} onClick=${() => setOpen(true)} />
    ${
      open &&
      html`
        <${Dialog} title=${t.menu} onClose=${() => setOpen(false)}>
          ${game.Menu && html`<${game.Menu} room=${closing} />`}
          <div class="row"><${HowToPlay} game=${game} look="quiet small" /><${LanguageSwitch} /></div>
          <${room.isHost ? ManagePlayers : PlayerList} room=${room} />
          <${FormerPlayers} room=${room} />
          ${room.view.phase !== "lobby" && html`<${LastGame} room=${room} game=${game} />`}
          <${Invitation} code=${room.code} />
          <${Confirm} look="quiet" label=${t.leave} question=${t.reallyLeave} onConfirm=${leave} />
        <//>
      `
    }
  `;
}
