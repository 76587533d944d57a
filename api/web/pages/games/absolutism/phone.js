/** @import { Card, Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button, Choice } from "../../ui/controls.js";
import { Dock } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { html, useState } from "../../vendor/preact.js";
import { Hand, Strikes } from "./hand.js";
import { Headline } from "./headline.js";
import { QuickMoves } from "./moves.js";
import { Bulletin, RunnersUp } from "./news.js";
import { Ranking } from "./ranking.js";
import { Solutions, Stage, Waiting } from "./stage.js";

const t = texts({
  answer: { en: "Play face down", pl: "Zagraj w tajemnicy" },
  pick: { en: "This one wins", pl: "To wygrywa" },
  lay: { en: "Lay the card", pl: "Dołóż kartę" },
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
  const { hand, played, red, solutions, phase, waiting, debtors } = room.view;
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
      <${Strikes} room=${room} />
      <${Solutions} room=${room} chosen=${picked} onChoose=${room.can("pick") && setPicked} />
    </div>
    <${Bulletin} room=${room} />
    <${RunnersUp} room=${room} />
    ${phase === "drawing" && html`<${Ranking} room=${room} />`}
    <${Hand} room=${room} markOf=${markOf} onChoose=${(room.can("answer") || room.can("lay")) && choose} />
    ${phase !== "drawing" && html`<${Ranking} room=${room} />`}
    <${Dock}>
      ${!waiting.includes(you) && html`<${Waiting} room=${room} />`}
      ${debtors.includes(you) && html`<p role="alert">${phase === "paying" ? t.owing : t.warranted}</p>`}
      ${
        room.can("lay") &&
        first?.words.length > 0 &&
        html`<${Choice} label=${t.readAs} value=${word} options=${[[null, t.whole], ...first.words.entries()]} onChange=${setWord} />`
      }
      ${submit("answer", chosen.length === takes, { cards: chosen.map(({ id }) => id) })}
      ${submit("pick", picked >= 0, { solution: picked })}
      ${submit("lay", first, { card: first?.id, word })}
      <${QuickMoves} room=${room} />
    <//>
  `;
}
