/** @import { Props } from "./types.js" */
import { Fit } from "../../ui/frame.js";
import { useChime } from "../../ui/sound.js";
import { html } from "../../vendor/preact.js";
import { Headline } from "./headline.js";
import { Bulletin, RunnersUp } from "./news.js";
import { Ranking } from "./ranking.js";
import { Solutions, Stage, Waiting } from "./stage.js";

const MARCH = [-12, -12, -5];
const FANFARE = [-5, 0, 4, 7];
const KNOCK = [-20, -20, -20];

/** @param {Props} props */
export function Screen({ room }) {
  const { phase, red, last, news } = room.view;
  useChime(red?.id, red ? MARCH : Boolean(last?.winner) && FANFARE);
  useChime(news.length, news.slice(-1).some(({ kind }) => kind === "warrant" || kind === "coup") && KNOCK);
  return html`
    <div class="columns">
      <${Fit} most=${1.3}>
        <div class="stack poster">
          <${Headline} room=${room} />
          <${Stage} key=${red?.id} room=${room} />
          <${Solutions} room=${room} />
          <${Bulletin} room=${room} />
          <${RunnersUp} room=${room} />
          ${(phase === "answering" || phase === "paying") && html`<${Waiting} room=${room} />`}
        </div>
      <//>
      <${Fit} most=${1.2}><${Ranking} room=${room} /><//>
    </div>
  `;
}
