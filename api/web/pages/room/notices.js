import { texts } from "../lib/texts.js";
import { Heading } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { Parade } from "../ui/pawn.js";
import { html } from "../vendor/preact.js";
import { spaced } from "./seats.js";

const t = texts({
  connecting: { en: "Connecting…", pl: "Łączę…" },
  offline: { en: "No connection. Reconnecting…", pl: "Brak połączenia. Łączę ponownie…" },
  noRoom: { en: "No such room", pl: "Nie ma takiego pokoju" },
  check: { en: "Check the code, or ask for the link again.", pl: "Sprawdź kod albo poproś o nowy link." },
  home: { en: "To the front page", pl: "Na stronę główną" },
});

export function Offline() {
  return html`<p class="offline fault" role="alert">${t.offline}</p>`;
}

/** @param {{ online: boolean }} props */
export function Connecting({ online }) {
  return html`
    <${Frame} title=${t.connecting}>
      <div class="interlude"><${Parade} /><h1>${online ? t.connecting : t.offline}</h1></div>
    <//>
  `;
}

/** @param {{ code: string }} props */
export function NoRoom({ code }) {
  return html`
    <${Frame} title=${t.noRoom}>
      <div class="interlude">
        <p class="code">${spaced(code.slice(0, 16))}</p>
        <${Heading}>${t.noRoom}<//>
        <p class="soft">${t.check}</p>
        <a class="button primary" href="/">${t.home}</a>
      </div>
    <//>
  `;
}
