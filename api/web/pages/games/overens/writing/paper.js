/** @import { PaperPad, Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button, Confirm, Heading } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { html } from "../../../vendor/preact.js";
import { ownerOf, useKept } from "./kept.js";
import { Bet, BLANK, Notepad } from "./notepad.js";

const t = texts({
  title: { en: "Type in the paper notepad", pl: "Przepisz odpowiedzi z kartki" },
  shared: {
    en: (/** @type {string} */ typist, /** @type {number} */ n) =>
      `This notepad is shared. What ${typist} typed stays, and there is room for ${n} more from the paper.`,
    pl: (/** @type {string} */ typist, /** @type {number} */ n) =>
      `To wspólny notes. Zostaje w nim to, co wpisuje ${typist}. Wolne linijki na odpowiedzi z kartki: ${n}.`,
  },
  bet: { en: "The team has made its bet:", pl: "Drużyna ma już zakład:" },
  handIn: { en: "Hand it in", pl: "Oddaj notes" },
  skip: { en: "Skip the paper", pl: "Pomiń kartki" },
  reallySkip: { en: "Score the round without them?", pl: "Podliczyć rundę bez nich?" },
});

/**
 * The host types in the notepads of players with no phone, one after another.
 * @param {Props} props
 */
export function Transcribing({ room }) {
  const [next] = room.view.paper;
  return next && html`<${Paper} key=${next.players.join()} room=${room} paper=${next} />`;
}

/** @param {Props & { paper: PaperPad }} props */
function Paper({ room, paper }) {
  const { mode, question, teams, players, options } = room.view;
  const team = teams[paper.team];
  const typist = team.notepads.find((pad) => pad.players[0] === paper.players[0])?.typist;
  const writers = players.filter(({ id }) => paper.players.includes(id) && id !== typist).map(({ id }) => id);
  const blank = { ...BLANK, bet: /** @type {number | null} */ (null) };
  const [typed, keep] = useKept(`${ownerOf(room)} ${writers[0]}`, blank);
  const amend = (/** @type {object} */ part) => keep((old) => ({ ...old, ...part }));
  const { answers, circled } = typed;
  const bet = paper.bet === null ? typed.bet : null;
  const handIn = () => room.send({ type: "transcribe", player: writers[0], answers, circled, bet });
  return html`
    <${Heading}>${t.title}<//>
    <p class="soft" lang=${options.language}>${question}</p>
    ${typist && html`<p class="well notice">${t.shared(room.names([typist]), paper.lines)}</p>`}
    ${
      mode === "gamblers" &&
      (paper.bet === null
        ? html`<${Bet} value=${bet} onChange=${(/** @type {number} */ bet) => amend({ bet })} />`
        : html`<p class="well">${t.bet} <b>${paper.bet}</b></p>`)
    }
    <div class=${team.name}>
      <${Notepad}
        title=${room.names(writers)}
        mode=${mode}
        lang=${options.language}
        pad=${typed}
        limit=${paper.lines}
        onChange=${amend}
      />
    </div>
    <${Confirm} look="quiet" label=${t.skip} question=${t.reallySkip} onConfirm=${() => room.send({ type: "stop" })} />
    <${Dock}><${Button} look="primary" icon="check" onClick=${handIn}>${t.handIn}<//><//>
  `;
}
