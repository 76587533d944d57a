/** @import { Props } from "./types.js" */
import { Fit } from "../../ui/frame.js";
import { html } from "../../vendor/preact.js";
import { Headline } from "./headline.js";
import { Bulletin, RunnersUp } from "./news.js";
import { Ranking } from "./ranking.js";
import { Solutions, Stage, Waiting } from "./stage.js";

/** @param {Props} props */
export function Screen({ room }) {
  const { phase, red } = room.view;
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
