/** @import { Game } from "./types.js" */
import { games } from "./games/index.js";
import { request } from "./lib/api.js";
import { go } from "./lib/router.js";
import { language, texts } from "./lib/texts.js";
import { JoinByCode } from "./room/by-code.js";
import { HowToPlay } from "./room/rules.js";
import { Button, Heading } from "./ui/controls.js";
import { Frame } from "./ui/frame.js";
import { Icon } from "./ui/icon.js";
import { Parade } from "./ui/pawn.js";
import { complain } from "./ui/toast.js";
import { html } from "./vendor/preact.js";

const t = texts({
  title: { en: "Do you think alike?", pl: "Myślicie tak samo?" },
  intro: {
    en: "Party games for your phones. No account, nothing to install.",
    pl: "Gry imprezowe na telefony. Bez konta i bez instalowania.",
  },
  host: { en: "Start a game", pl: "Załóż grę" },
  screen: { en: "Start on a TV", pl: "Załóż na TV" },
  referee: { en: "Referee only", pl: "Sam sędzia" },
  refereeIntro: {
    en: "Playing the boxed game on paper? Type in two notepads and see what matches.",
    pl: "Gracie w wersję pudełkową? Wpisz dwa notesy i zobacz, co do siebie pasuje.",
  },
  api: { en: "API for developers", pl: "API dla programistów" },
});

export function Home() {
  return html`
    <${Frame} title="Absolut överens" size="broad">
      <div class="hero centred">
        <${Parade} />
        <${Heading}>${t.title}<//>
        <p class="soft">${t.intro}</p>
      </div>
      <${JoinByCode} />
      <div class="columns games">
        ${Object.entries(games).map(([id, game]) => html`<${GameCard} id=${id} game=${game} />`)}
      </div>
      <a class="referee-link well" href="/referee">
        <${Icon} name="scales" />
        <span><b>${t.referee}</b> ${t.refereeIntro}</span>
        <${Icon} name="next" />
      </a>
      <p class="centred soft"><a href="/docs">${t.api}</a></p>
    <//>
  `;
}

/** @param {{ id: string, game: Game }} props */
function GameCard({ id, game }) {
  /** @param {"play" | "screen"} page */
  async function create(page) {
    const room = await request("/v1/games", { body: { game: id, language: language.current } }).catch(complain);
    if (room) go(`/${page}/${room.code}`);
  }
  return html`
    <section class="card stack" aria-label=${game.about.title}>
      <div class="emblem" aria-hidden="true"><${game.Emblem} /></div>
      <div class="row"><h2>${game.about.title}</h2><span class="tag">${game.about.players}</span></div>
      <p>${game.about.tagline}</p>
      <${Button} look="primary" onClick=${() => create("play")}>${t.host}<//>
      ${game.PlayNow && html`<${game.PlayNow} />`}
      <div class="row">
        <${Button} look="quiet small" icon="screen" onClick=${() => create("screen")}>${t.screen}<//>
        <${HowToPlay} game=${game} look="quiet small" />
      </div>
    </section>
  `;
}
