/** @import { Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button, Confirm, Heading } from "../../../ui/controls.js";
import { Dock } from "../../../ui/frame.js";
import { html, useState } from "../../../vendor/preact.js";
import { Bet, BLANK, Notepad } from "./notepad.js";

const t = texts({
  title: { en: "Type in the paper notepad", pl: "Przepisz odpowiedzi z kartki" },
  handIn: { en: "Hand it in", pl: "Oddaj notes" },
  skip: { en: "Skip the paper", pl: "Pomiń kartki" },
  reallySkip: { en: "Score the round without them?", pl: "Podliczyć rundę bez nich?" },
});

/**
 * The host types in the notepads of players with no phone, one after another.
 * @param {Props} props
 */
export function Transcribing({ room }) {
  const { teams, players } = room.view;
  const [next] = teams.flatMap(({ name, notepads }) =>
    notepads.filter((pad) => !pad.done).map((pad) => ({ colour: name, owners: pad.players })),
  );
  const player = players.find(({ id }) => next?.owners.includes(id))?.id;
  return player && html`<${Paper} key=${player} room=${room} player=${player} ...${next} />`;
}

/** @param {Props & { player: string, colour: string, owners: string[] }} props */
function Paper({ room, player, colour, owners }) {
  const { mode, question } = room.view;
  const [pad, setPad] = useState(BLANK);
  const [bet, setBet] = useState(/** @type {number | null} */ (null));
  const handIn = () => room.send({ type: "transcribe", player, ...pad, bet });
  return html`
    <${Heading}>${t.title}<//>
    <p class="soft">${question}</p>
    ${mode === "gamblers" && html`<${Bet} value=${bet} onChange=${setBet} />`}
    <div class=${colour}><${Notepad} title=${room.names(owners)} mode=${mode} pad=${pad} onChange=${setPad} /></div>
    <${Confirm} look="quiet" label=${t.skip} question=${t.reallySkip} onConfirm=${() => room.send({ type: "stop" })} />
    <${Dock}><${Button} look="primary" icon="check" onClick=${handIn}>${t.handIn}<//><//>
  `;
}
