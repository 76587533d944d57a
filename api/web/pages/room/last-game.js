/** A rematch moves everyone to a new room. The result of the game before it can still be opened from there. */
/** @import { Game, Room } from "../types.js" */
import { request } from "../lib/api.js";
import { device } from "../lib/storage.js";
import { texts } from "../lib/texts.js";
import { Button, Dialog } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import { html, useState } from "../vendor/preact.js";
import { Connection } from "./connection.js";
import { roomOf } from "./props.js";
import { Podium } from "./winner.js";

const t = texts({ result: { en: "Result of the last game", pl: "Wynik poprzedniej gry" } });

const KEPT = 20;

/** @type {() => { code: string, rematch: string }[]} */
const rematches = () => device.load("rematches") ?? [];

/** @type {(code: string, rematch: string) => void} */
export function noteRematch(code, rematch) {
  device.save("rematches", [...rematches().filter((game) => game.code !== code), { code, rematch }].slice(-KEPT));
}

/** @param {{ room: Room, game: Game }} props */
export function LastGame({ room, game }) {
  const [finished, setFinished] = useState(/** @type {Room | null} */ (null));
  const last = rematches().find(({ rematch }) => rematch === room.code);
  if (!last) return null;

  /** It is seen as a shared screen would see it, so it offers no moves. */
  const open = async () => {
    const connection = new Connection(last.code, null);
    const view = await request(connection.path).catch(complain);
    if (view) setFinished(roomOf(last.code, connection, { ...connection.current, view }));
  };

  return html`
    <${Button} look="quiet" icon="crown" aria-haspopup="dialog" onClick=${open}>${t.result}<//>
    ${
      finished &&
      html`
        <${Dialog} title=${t.result} onClose=${() => setFinished(null)}>
          <div class="last-game stack">
            <${Podium} room=${finished} game=${game} heading="h3" />
            <${game.Standings} room=${finished} />
          </div>
          <${LastGame} room=${finished} game=${game} />
        <//>
      `
    }
  `;
}
