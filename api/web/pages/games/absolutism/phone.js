/** @import { Card, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button } from "../../ui/controls.js";
import { Dock } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { html, useState } from "../../vendor/preact.js";
import { SeatOffers, Skip } from "./absence.js";
import { RedCard } from "./cards.js";
import { Hand, Strikes } from "./hand.js";
import { Headline } from "./headline.js";
import { QuickMoves, Songs } from "./moves.js";
import { Alarm, Bulletin, RunnersUp } from "./news.js";
import { Ranking } from "./ranking.js";
import { Solutions, Stage, Waiting } from "./stage.js";

const t = texts({
  answer: { en: "Play face down", pl: "Zagraj w tajemnicy" },
  pick: { en: "This one wins", pl: "To wygrywa" },
  lay: { en: "Lay the card", pl: "Dołóż kartę" },
  aim: { en: "If it makes sense, the Leader pays.", pl: "Jeśli będzie miało sens, zapłaci Wódz." },
  readAs: { en: "Read it as", pl: "Czytaj jako" },
  whole: { en: "the whole card", pl: "cała karta" },
  owing: { en: "Pay up, citizen.", pl: "Obywatelu, pora zapłacić." },
  warranted: { en: "The Secret Police are at your door.", pl: "Tajna policja puka do twoich drzwi." },
});

/** @param {Props} props */
export function Phone({ room }) {
  const { red, phase } = room.view;
  return html`<${Turn} key="${red?.id} ${phase}" room=${room} />`;
}

/**
 * A choice is tried out on the red card, and sent only by the button in the dock.
 * @param {Props} props
 */
function Turn({ room }) {
  const { hand, played, red, solutions, phase, waiting, debtors, absent } = room.view;
  const you = room.view.you ?? "";
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [word, setWord] = useState(/** @type {number | null} */ (null));
  const [picked, setPicked] = useState(-1);
  const takes = red?.takes ?? 1;
  const chosen = ids.flatMap((id) => hand.find((card) => card.id === id) ?? []);
  const [first] = chosen;

  /** @param {Card} card */
  function choose(card) {
    const kept = chosen.includes(card)
      ? chosen.filter((other) => other !== card)
      : [...chosen.slice(0, takes - 1), card];
    setIds(kept.map(({ id }) => id));
    setWord(null);
  }

  /** @param {Card} card */
  const markOf = (card) =>
    chosen.includes(card) && (takes > 1 ? chosen.indexOf(card) + 1 : html`<${Icon} name="check" />`);

  function trial() {
    if (phase === "picking") return solutions[picked]?.texts;
    if (first && word !== null) return [first.words[word]];
    return (phase === "answering" && played.length ? played : chosen).map(({ text }) => text);
  }

  /** @type {(type: "answer" | "pick" | "lay", ready: unknown, fields: object) => unknown} */
  const submit = (type, ready, fields) =>
    room.can(type) &&
    html`<${Button} look="primary" disabled=${!ready} onClick=${() => room.send({ type, ...fields })}>${t[type]}<//>`;

  return html`
    <${Headline} room=${room} />
    <div class="stack ${room.can("pick") ? "deciding" : ""}">
      <${Stage} room=${room} trial=${trial()} />
      ${room.can("lay") && html`<p class="soft centred">${t.aim}</p>`}
      <${Strikes} room=${room} />
      <${Solutions} room=${room} chosen=${picked} onChoose=${room.can("pick") && setPicked} />
    </div>
    <${Bulletin} room=${room} />
    <${RunnersUp} room=${room} />
    ${phase === "drawing" && html`<${Ranking} room=${room} />`}
    <${Hand} room=${room} markOf=${markOf} onChoose=${(room.can("answer") || room.can("lay")) && choose} />
    <${Songs} room=${room} />
    ${room.can("lay") && html`<${RedCard} room=${room} card=${red} />`}
    ${phase !== "drawing" && html`<${Ranking} room=${room} />`}
    <${SeatOffers} room=${room} ids=${absent} />
    <${Dock}>
      <${Skip} room=${room} />
      <${Alarm} room=${room} />
      ${!waiting.includes(you) && html`<${Waiting} room=${room} />`}
      ${debtors.includes(you) && html`<p role="alert">${phase === "paying" ? t.owing : t.warranted}</p>`}
      ${
        room.can("lay") && first?.words.length > 0 && html`<${ReadAs} card=${first} word=${word} onChange=${setWord} />`
      }
      ${submit("answer", chosen.length === takes, { cards: chosen.map(({ id }) => id) })}
      ${submit("pick", picked >= 0, { solution: picked })}
      ${submit("lay", first, { card: first?.id, word })}
      <${QuickMoves} room=${room} />
    <//>
  `;
}

/** @param {{ card: Card, word: number | null, onChange: (word: number | null) => void }} props */
function ReadAs({ card, word, onChange }) {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const changed = ({ currentTarget: { selectedIndex } }) => onChange(selectedIndex ? selectedIndex - 1 : null);
  return html`
    <label class="field read-as">
      <span>${t.readAs}</span>
      <select onChange=${changed}>
        ${[t.whole, ...card.words].map((text, index) => html`<option selected=${index - 1 === (word ?? -1)}>${text}</option>`)}
      </select>
    </label>
  `;
}
