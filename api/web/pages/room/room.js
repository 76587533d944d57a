import { games } from "../games/index.js";
import { useAwake } from "../lib/awake.js";
import { go } from "../lib/router.js";
import { tab } from "../lib/storage.js";
import { texts } from "../lib/texts.js";
import { useValue } from "../lib/value.js";
import { Frame, LanguageSwitch } from "../ui/frame.js";
import { SoundSwitch } from "../ui/sound.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../vendor/preact.js";
import { Announcer, Summons } from "./comings.js";
import { Connection } from "./connection.js";
import { Join } from "./join.js";
import { noteRematch } from "./last-game.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { Connecting, NoRoom, Offline } from "./notices.js";
import { roomOf } from "./props.js";
import { dropSeat, keepSeat, spaced, tokenFor } from "./seats.js";
import { Winner } from "./winner.js";

const t = texts({ code: { en: "Room code", pl: "Kod pokoju" } });

/**
 * A player's page: the name first, then the seat.
 * @param {{ code: string }} props
 */
export function Phone({ code }) {
  const [token, setToken] = useState(() => tokenFor(code));
  const [unseated, setUnseated] = useState(false);

  /** @param {string} token */
  function sit(token) {
    keepSeat({ code, token });
    setToken(token);
  }

  function stand() {
    if (token) dropSeat({ code, token });
    setToken(null);
    setUnseated(true);
  }

  return html`<${Live} key=${token} code=${code} token=${token} onRefused=${stand} join=${!token && { unseated, onSeat: sit }} />`;
}

/** @param {{ code: string }} props */
export function Screen({ code }) {
  return html`<${Live} code=${code} token=${null} />`;
}

/** @param {{ code: string, token: string | null, join?: object | false, onRefused?: () => void }} props */
function Live({ code, token, join, onRefused }) {
  const connection = useMemo(() => new Connection(code, token), []);
  const status = useValue(connection);
  const { view, online, refused } = status;
  const [accepted, setAccepted] = useState(false);
  useEffect(() => connection.start(), []);
  useAwake();
  // A game's style sheet can restyle the shared pages under `[data-game]`.
  useLayoutEffect(() => {
    if (view) document.documentElement.dataset.game = view.game;
  }, [view?.game]);
  useEffect(() => {
    if (refused && token) onRefused?.();
  }, [refused]);
  useEffect(() => {
    if (!view?.rematch) return;
    noteRematch(code, view.rematch);
    if (token) keepSeat({ code: view.rematch, token });
    go(`/${token || join ? "play" : "screen"}/${view.rematch}`, { replace: true });
  }, [view?.rematch]);

  if (refused && !token) return html`<${NoRoom} code=${code} />`;
  if (!view) return html`<${Connecting} online=${online} />`;
  const game = games[view.game];
  if (game.Notice && !token && !accepted && !tab.load(`notice.${view.game}`)) {
    const accept = () => {
      tab.save(`notice.${view.game}`, true);
      setAccepted(true);
    };
    return html`<${Frame} title=${game.about.title}><${game.Notice} view=${view} onAccept=${accept} /><//>`;
  }
  if (join) return html`<${Join} code=${code} view=${view} game=${game} ...${join} />`;

  const room = roomOf(code, connection, { ...status, view });
  const playing = view.phase !== "lobby" && view.phase !== "finished";
  const Page = playing ? (room.isScreen ? game.Screen : game.Phone) : view.phase === "lobby" ? Lobby : Winner;
  const badge = html`<span class="tag"><span class=${room.isScreen ? "" : "spoken"}>${t.code}: </span>${spaced(code)}</span>`;
  return html`
    <${Frame}
      title="${game.about.title} · ${spaced(code)}"
      size=${room.isScreen ? "tv" : "narrow"}
      start=${room.isScreen || !playing ? html`<b class="brand">${game.about.title}</b>` : game.Status ? html`<${game.Status} room=${room} />` : badge}
      status=${room.isScreen && playing && game.Status && html`<${game.Status} room=${room} />`}
      end=${room.isScreen ? html`${playing && badge}<${SoundSwitch} /><${LanguageSwitch} />` : html`<${Summons} room=${room} /><${Menu} room=${room} game=${game} />`}
    >
      ${!online && html`<${Offline} />`}
      <${Announcer} room=${room} game=${game} />
      <${Page} room=${room} game=${game} />
    <//>
  `;
}
