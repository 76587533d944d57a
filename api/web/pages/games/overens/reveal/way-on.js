/** @import { Outlook, Props, Table } from "../types.js" */
import { count, list, texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { html, useLayoutEffect } from "../../../vendor/preact.js";
import { OwnDeck } from "../deck.js";
import { teamName } from "../names.js";

export const t = texts({
  round: { en: "Next round", pl: "Następna runda" },
  end: { en: "Final scores", pl: "Wyniki końcowe" },
  tie_break: { en: "Play a tie-break", pl: "Zagrajcie dogrywkę" },
  settle: {
    en: (/** @type {number} */ n) => `Settle ${count(n, "pair", "pairs")}`,
    pl: (/** @type {number} */ n) => `Rozstrzygnij ${count(n, "parę", "pary", "par")}`,
  },
  outcome: {
    en: (/** @type {number} */ yes, /** @type {number} */ no) => `${yes} will count and ${no} will not.`,
    pl: (/** @type {number} */ yes, /** @type {number} */ no) => `Uznane: ${yes}, odrzucone: ${no}.`,
  },
  winners: { en: "The game ends, won by", pl: "Koniec gry, wygrywają" },
  waiting: { en: "Next round is up to", pl: "Następną rundę zaczyna" },
  spent: { en: "The deck has run out of questions", pl: "W talii skończyły się pytania" },
  reshuffle: { en: "Reshuffle and play on", pl: "Potasuj i grajcie dalej" },
  finish: { en: "End on these scores", pl: "Zakończ z tymi wynikami" },
});

/**
 * The host's way out of the review. While pairs are open, it says what will become of them and of the game.
 * @param {Props} props
 */
export function WayOn({ room }) {
  const { deck, host, if_next: outlook } = room.view;
  if (deck.spent) return html`<p>${t.spent}</p>`;
  if (!outlook) return html`<p class="soft">${t.waiting} ${room.names(host ? [host] : [])}</p>`;
  const open = outlook.accepted + outlook.refused;
  return html`
    <${Button} look="primary" icon="next" aria-describedby=${open ? "outlook" : undefined} onClick=${() => room.send({ type: "next" })}>
      ${open > 0 && html`<small class="first">${t.settle(open)}: </small>`}${t[outlook.then]}
    <//>
    ${open > 0 && html`<small id="outlook" class="soft">${consequences(room, outlook)}</small>`}
  `;
}

/** @type {(room: Table, outlook: Outlook) => string} */
function consequences({ view: { teams } }, { accepted, refused, scores, then }) {
  const changes = teams.flatMap(({ name, score }, at) =>
    scores[at] === score ? [] : `${teamName[name]}: ${score} → ${scores[at]}.`,
  );
  const leaders = teams.filter((_, at) => scores[at] === Math.max(...scores)).map(({ name }) => teamName[name]);
  const ending = then === "end" && teams.length > 1 ? [`${t.winners} ${list(leaders)}.`] : [];
  return [t.outcome(accepted, refused), ...changes, ...ending].join(" ");
}

/** @param {Props} props */
export function SpentDeck({ room }) {
  useLayoutEffect(() => void document.getElementById("spent")?.scrollIntoView({ block: "center" }), []);
  if (!room.isHost) return null;
  return html`
    <section id="spent" class="card stack">
      <h2>${t.spent}</h2>
      <${Button} look="primary" icon="shuffle" onClick=${() => room.send({ type: "reshuffle" })}>${t.reshuffle}<//>
      <${Button} onClick=${() => room.send({ type: "finish" })}>${t.finish}<//>
      <${OwnDeck} room=${room} />
    </section>
  `;
}
