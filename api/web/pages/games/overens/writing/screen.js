/** @import { Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Heading } from "../../../ui/controls.js";
import { Fit } from "../../../ui/frame.js";
import { Icon } from "../../../ui/icon.js";
import { Parade, Pawn } from "../../../ui/pawn.js";
import { useChime } from "../../../ui/sound.js";
import { html } from "../../../vendor/preact.js";
import { Board, standings } from "../board.js";
import { teamName } from "../names.js";
import { ModeRule, Question } from "../question.js";
import { Settled } from "../reveal/rulings.js";
import { Hourglass } from "./hourglass.js";
import { allSharing } from "./sharing.js";

const t = texts({
  done: { en: "done", pl: "gotowe" },
  writing: { en: "still writing", pl: "jeszcze pisze" },
  pensDown: { en: "Pens down!", pl: "Odłóżcie długopisy!" },
  judging: { en: "The referee is reading your notepads…", pl: "Sędzia czyta wasze notesy…" },
  transcribing: { en: "The host is typing in the paper notepads…", pl: "Gospodarz przepisuje odpowiedzi z kartek…" },
});

/** @param {Props} props */
export function WritingScreen({ room }) {
  const { question, options, mode, round } = room.view;
  useChime(round, [-5, 0, 4, 7]);
  return html`
    <div class="columns">
      <${Fit}>
        <div class="stack on-air">
          <div class="row spread">
            <${Question} text=${question} lang=${options.language} />
            <${Hourglass} room=${room} />
          </div>
          <${ModeRule} mode=${mode} />
          <${Progress} room=${room} />
          ${allSharing(room, room.view.teams).map((text) => html`<p class="soft">${text}</p>`)}
        </div>
      <//>
      <${Fit}>
        <div class="stack"><${Board} teams=${standings(room)} round=${round} /><${Settled} room=${room} /></div>
      <//>
    </div>
  `;
}

/**
 * Who has finished.
 * @param {Props} props
 */
export function Progress({ room }) {
  const writing = room.view.teams.filter((team) => team.writing);
  return html`
    <ul class="progress">
      ${writing.map(
        ({ name, notepads }) => html`
          <li class=${name}>
            <${Pawn} colour=${name} cheering=${notepads.every((pad) => pad.done)} />
            <ul aria-label=${teamName[name]}>
              ${notepads.map(
                ({ players, done }) =>
                  players.length > 0 &&
                  html`
                    <li class=${done ? "done" : ""}>
                      <${Icon} name=${done ? "check" : "pencil"} />
                      <span>${room.names(players)}<span class="spoken">: ${done ? t.done : t.writing}</span></span>
                    </li>
                  `,
              )}
            </ul>
          </li>
        `,
      )}
    </ul>
  `;
}

/** @param {Props} props */
export function PensDown({ room: { view } }) {
  return html`
    <div class="interlude">
      <${Parade} colours=${view.teams.map((team) => team.name)} />
      <${Heading}>${t.pensDown}<//>
      <p class="soft">${view.phase === "judging" ? t.judging : t.transcribing}</p>
    </div>
  `;
}
