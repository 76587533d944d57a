/** @import { Dispute, Pair, Props, Table } from "../types.js" */
import { useCountdown } from "../../../lib/clock.js";
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icon.js";
import { html } from "../../../vendor/preact.js";

const t = texts({
  counts: { en: "It counts", pl: "Uznaję" },
  refuse: { en: "No way", pl: "Nie uznaję" },
  challenge: { en: "Challenged by", pl: "Podważa:" },
  claim: { en: "Claimed by", pl: "Zgłasza:" },
  ask: { en: "The referee asks the table.", pl: "Sędzia pyta stół." },
  onPhones: { en: "Vote on your phones", pl: "Głosujcie na telefonach" },
  yes: { en: "for", pl: "za" },
  no: { en: "against", pl: "przeciw" },
  silent: { en: "has not voted", pl: "bez głosu" },
  aloud: { en: "Agreed aloud? Record it", pl: "Ustalone na głos? Zapisz" },
  ruleYes: { en: "A match", pl: "To para" },
  ruleNo: { en: "Not a match", pl: "To nie para" },
  onPaper: { en: "The vote of", pl: "Głosuje" },
});

/**
 * A dispute as a link, for where the referee has drawn none.
 * @type {(room: Table, dispute: Dispute) => Pair}
 */
export function asLink(room, dispute) {
  const { near_misses, pairs } = room.view.results[dispute.team];
  const called = [...pairs, ...near_misses].find(({ a, b }) => a === dispute.a && b === dispute.b);
  return { ...dispute, verdict: "ask", confidence: 0, reason: called?.reason ?? { code: "", text: "" } };
}

/** @type {(room: Table, dispute: Dispute) => boolean | null | undefined} */
export const ownVote = ({ view }, { votes }) => votes.find(({ players }) => players.includes(view.you ?? ""))?.match;

/** @param {Props & { dispute: Dispute }} props */
export function Vote({ room, dispute }) {
  const { id, kind, raised_by, votes, team, a_index, b_index } = dispute;
  const left = useCountdown(dispute.left_ms, room.seenAt);
  const onPaper = (/** @type {string} */ id) => room.view.players.some((player) => player.id === id && player.paper);
  const paper = votes.filter(({ players }) => players.every(onPaper));
  const vote = (/** @type {boolean} */ match, player = room.view.you) =>
    room.send({ type: "vote", dispute: id, match, player });
  const rule = (/** @type {boolean} */ match) => room.send({ type: "rule", team, a_index, b_index, match });
  return html`
    <div class="vote">
      <p><b>${raised_by ? `${t[kind]} ${room.names([raised_by])}` : room.isScreen ? t.onPhones : t.ask}</b></p>
      ${!room.isScreen && html`<${YesNo} labels=${[t.counts, t.refuse]} value=${ownVote(room, dispute)} onPick=${vote} />`}
      <div class="ballots">
        ${votes.map(({ players, match }) => html`<${Ballot} key="${players} ${match}" name=${room.names(players)} match=${match} />`)}
        ${left !== null && html`<span role="timer">${left} s</span>`}
      </div>
      ${
        room.isHost &&
        html`
          ${paper.map(
            ({ players, match }) => html`
              <p>${t.onPaper} ${room.names(players)}</p>
              <${YesNo} labels=${[t.yes, t.no]} value=${match} onPick=${(/** @type {boolean} */ yes) => vote(yes, players[0])} />
            `,
          )}
          <details><summary>${t.aloud}</summary><${YesNo} labels=${[t.ruleYes, t.ruleNo]} onPick=${rule} /></details>
        `
      }
    </div>
  `;
}

/** @param {{ name: string, match: boolean | null }} props */
function Ballot({ name, match }) {
  const cast = match === null ? "silent" : match ? "yes" : "no";
  return html`
    <span class="ballot ${cast}">
      ${match !== null && html`<${Icon} name=${match ? "check" : "cross"} />`}
      <span>${name}</span><span class="spoken">: ${t[cast]}. </span>
    </span>
  `;
}

/** @param {{ labels: string[], value?: boolean | null, onPick: (match: boolean) => unknown }} props */
export function YesNo({ labels: [yes, no], value, onPick }) {
  const pressed = (/** @type {boolean} */ match) => (value === undefined ? undefined : value === match);
  return html`
    <div class="yes-no">
      <${Button} look="yes" icon="check" aria-pressed=${pressed(true)} onClick=${() => onPick(true)}>${yes}<//>
      <${Button} look="no" icon="cross" aria-pressed=${pressed(false)} onClick=${() => onPick(false)}>${no}<//>
    </div>
  `;
}
