/** @import { Dispute, Pair, Place, Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { html } from "../../../vendor/preact.js";
import { teamName } from "../names.js";
import { samePlace } from "./layout.js";
import { Stage } from "./stage.js";
import { asLink, Vote } from "./vote.js";

const t = texts({
  challenge: { en: "Challenge", pl: "Podważ" },
  claim: { en: "Claim", pl: "Zgłoś" },
  waiting: { en: "This pair waits for the vote on another.", pl: "Ta para czeka, aż skończy się inne głosowanie." },
});

/** @param {Place} place */
const words = ({ a, b }) => JSON.stringify([a, b].map((text) => text.trim().toLowerCase()).sort());

/**
 * One team's stage in a room, with its disputes.
 * @param {Props & { team: number, joined: number, argued?: Dispute }} props
 */
export function TeamStage({ room, team, joined, argued }) {
  const { view } = room;
  const result = view.results[team];
  const colour = view.teams[team].name;
  const isPaired = (/** @type {Place} */ place) => result.pairs.some((pair) => samePlace(pair, place));
  const claims = view.disputes.filter((dispute) => dispute.team === team && !isPaired(dispute));

  /**
   * The same words are put to the table only once, whichever team wrote them.
   * @type {(disputes: Dispute[], place: Place) => Dispute | undefined}
   */
  const disputeOn = (disputes, place) =>
    disputes.find((dispute) => dispute.team === team && samePlace(dispute, place)) ??
    disputes.find((dispute) => words(dispute) === words(place));

  /**
   * Whoever raises a dispute has said how they vote.
   * @param {Place} place
   */
  async function contest(place) {
    const counted = result.pairs.some((pair) => samePlace(pair, place) && pair.verdict === "match");
    const after = await room.send({ type: "dispute", team, a_index: place.a_index, b_index: place.b_index });
    const dispute = after && disputeOn(after.disputes, place);
    if (dispute) await room.send({ type: "vote", dispute: dispute.id, match: !counted });
  }

  /** @param {Pair} link */
  function controls(link) {
    const dispute = disputeOn(view.disputes, link);
    // A TV has room for the ballots of the pair in hand, and of any that someone has voted on.
    if (dispute && argued && dispute.id !== argued.id && dispute.votes.every(({ match }) => match === null))
      return null;
    if (dispute) return html`<${Vote} room=${room} dispute=${dispute} />`;
    if (link.verdict === "ask") return html`<p class="vote">${t.waiting}</p>`;
    const label = link.verdict === "match" ? t.challenge : t.claim;
    return !room.isScreen && html`<${Button} look="small" onClick=${() => contest(link)}>${label}<//>`;
  }

  return html`
    <${Stage}
      colour=${colour}
      name=${teamName[colour]}
      mode=${view.mode}
      bet=${result.bet}
      notepads=${result.notepads.map((pad) => ({ ...pad, owner: room.names(pad.players) }))}
      result=${result}
      claims=${claims.map((dispute) => asLink(room, dispute))}
      joined=${joined}
      paged=${room.isScreen}
      argued=${argued?.team === team ? argued : undefined}
      controls=${controls}
      onPick=${room.isScreen ? undefined : contest}
    />
  `;
}
