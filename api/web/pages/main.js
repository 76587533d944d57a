import { games } from "./games/index.js";
import { Referee } from "./games/overens/referee/page.js";
import { Home } from "./home.js";
import { route } from "./lib/router.js";
import { guardTaps } from "./lib/taps.js";
import { language } from "./lib/texts.js";
import { useValue } from "./lib/value.js";
import { Phone, Screen } from "./room/room.js";
import { readCode } from "./room/seats.js";
import { Toast } from "./ui/toast.js";
import { html, render, useEffect, useLayoutEffect } from "./vendor/preact.js";

function App() {
  const lang = useValue(language);
  const [, page, typed = ""] = useValue(route).split("/");
  const code = readCode(typed) || "-";
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  useLayoutEffect(() => {
    if (!typed) delete document.documentElement.dataset.game; // a room's look lasts through joining and rematches
  }, [typed]);
  return html`
    ${page === "play" && html`<${Phone} key=${code} code=${code} />`}
    ${page === "screen" && html`<${Screen} key=${code} code=${code} />`}
    ${page === "referee" && html`<${Referee} />`}
    ${!["play", "screen", "referee"].includes(page) && html`<${Home} />`}
    <${Toast} />
  `;
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((settle) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: settle });
    link.onerror = settle;
    document.head.append(link);
  });
}

guardTaps();
Promise.all(Object.keys(games).map((id) => loadStyles(`/pages/games/${id}/style.css`))).then(() => {
  render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
});
