import { texts } from "../../lib/texts.js";
import { html } from "../../vendor/preact.js";
import { KINDS } from "./cards.js";

const t = texts({
  steps: {
    en: [
      "The Leader turns over a red card.",
      "Everyone else secretly answers it with a yellow card, or two or three if it asks.",
      "The Leader picks a favourite without knowing whose it is. Its owner keeps the red card, and the next player leads.",
      "When the rounds or the cards run out, the most wealth wins: red cards and badges together.",
    ],
    pl: [
      "Wódz odkrywa czerwoną kartę.",
      "Pozostali w tajemnicy odpowiadają żółtą kartą, a czasem dwiema lub trzema.",
      "Wódz wybiera ulubioną, nie wiedząc, czyja jest. Jej właściciel bierze czerwoną kartę, a Wodzem zostaje następna osoba.",
      "Gdy skończą się rundy lub karty, wygrywa największy majątek: czerwone karty i odznaki razem.",
    ],
  },
  duty: { en: "Patriotic Duty", pl: "Patriotyczny obowiązek" },
  dutyRule: {
    en: "Once a game, swap your hand for the price of a red card. If you have none, sing a song twice. With a badge you may sing three times instead of paying.",
    pl: "Raz na grę wymień żółte karty za cenę jednej czerwonej. Jeśli jej nie masz, śpiewasz dwa razy. Z odznaką możesz zamiast płacić zaśpiewać trzy razy.",
  },
});

const SPECIALS = texts({
  nationalization: { en: "Everyone loses a red card or a badge.", pl: "Każdy traci czerwoną kartę lub odznakę." },
  reeducation: {
    en: "All but the Leader build a sentence, a card each. If it makes sense the Leader pays; if not, they do.",
    pl: "Wszyscy poza Wodzem układają zdanie, po jednej karcie. Jeśli ma sens, płaci Wódz, a jeśli nie, płacą oni.",
  },
  warrant: {
    en: "While the red card shows its symbol, it costs the Leader a red card or a badge.",
    pl: "Gdy czerwona karta ma jego symbol, odbiera Wodzowi czerwoną kartę lub odznakę.",
  },
  coup: {
    en: "While the red card shows its symbol, it wins you a badge or a red card from everyone.",
    pl: "Gdy czerwona karta ma jego symbol, każdy oddaje ci odznakę lub czerwoną kartę.",
  },
  bribe: { en: "Gets you out of any of these but a coup.", pl: "Chroni przed tym wszystkim poza zamachem stanu." },
  badge: {
    en: "Goes to the most red cards after every fourth round. A tie is played off.",
    pl: "Co cztery rundy dostaje ją ten, kto ma najwięcej czerwonych kart. Remis rozstrzyga dogrywka.",
  },
});

const ORDER = /** @type {const} */ (["nationalization", "reeducation", "warrant", "coup", "bribe", "badge"]);

export function Rules() {
  return html`
    <ol class="steps">${t.steps.map((step) => html`<li>${step}</li>`)}</ol>
    ${ORDER.map((kind) => html`<p><b>${KINDS[kind]}.</b> ${SPECIALS[kind]}</p>`)}
    <p><b>${t.duty}.</b> ${t.dutyRule}</p>
  `;
}
