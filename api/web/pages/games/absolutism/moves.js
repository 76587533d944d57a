/** The buttons of a phone. Each shows only while the view offers its action. */
/** @import { Command } from "../../types.js" */
/** @import { Props } from "./types.js" */
import { texts } from "../../lib/texts.js";
import { Button, Dialog } from "../../ui/controls.js";
import { html, useState } from "../../vendor/preact.js";

const t = texts({
  draw: { en: "Turn over a red card", pl: "Odkryj czerwoną kartę" },
  sense: { en: "It makes sense", pl: "Ma sens" },
  nonsense: { en: "Nonsense", pl: "Bez sensu" },
  payCard: { en: "Give up a red card", pl: "Oddaj czerwoną kartę" },
  payBadge: { en: "Give up a badge", pl: "Oddaj odznakę" },
  bribe: { en: "Offer a bribe", pl: "Wręcz łapówkę" },
  duty: { en: "Patriotic Duty: swap your hand", pl: "Patriotyczny obowiązek: wymień karty" },
  once: {
    en: "Once a game you may swap all your yellow cards for new ones.",
    pl: "Raz na grę możesz wymienić wszystkie swoje żółte karty na nowe.",
  },
  swap: { en: "Swap, and give up a red card", pl: "Wymień i oddaj czerwoną kartę" },
  sung: { en: "Song sung:", pl: "Odśpiewane:" },
  singTwice: { en: "Swap, and sing a song twice", pl: "Wymień i zaśpiewaj dwa razy" },
  singThrice: { en: "Swap, and sing three times", pl: "Wymień i zaśpiewaj trzy razy" },
});

/**
 * The button, if any, for an action that needs no card chosen: its label and look.
 * @param {Command} action
 */
function buttonFor({ type, sense, badge }) {
  if (type === "draw") return [t.draw, "primary"];
  if (type === "verdict") return sense ? [t.sense, "yes"] : [t.nonsense, "no"];
  if (type === "pay") return [badge ? t.payBadge : t.payCard, "no"];
  return type === "bribe" ? [t.bribe, "yes"] : null;
}

/** @param {Props} props */
export function QuickMoves({ room }) {
  const { actions } = room.view;
  const bribe = actions.find(({ type }) => type === "bribe");
  return actions.map((action) => {
    const [label, look] = buttonFor(action) ?? [];
    if (!label || (action.type === "bribe" && action !== bribe)) return null;
    return html`<${Button} key=${label} look=${look} onClick=${() => room.send(action)}>${label}<//>`;
  });
}

/** @param {Props} props */
export function PatrioticDuty({ room }) {
  const [open, setOpen] = useState(false);
  const { actions, standings, you } = room.view;
  if (!room.can("swap")) return null;
  const canPay = standings.some(({ player, red_cards }) => player === you && red_cards > 0);
  /** @param {Command} action */
  const offer = (action) =>
    html`<${Button} onClick=${() => room.send(action)}>${action.sing ? t.singThrice : canPay ? t.swap : t.singTwice}<//>`;
  return html`
    <${Button} look="quiet small" icon="shuffle" onClick=${() => setOpen(true)}>${t.duty}<//>
    ${
      open &&
      html`
        <${Dialog} title=${t.duty} onClose=${() => setOpen(false)}>
          <p>${t.once}</p>
          ${actions.filter(({ type }) => type === "swap").map(offer)}
        <//>
      `
    }
  `;
}

/**
 * A singer clears their own songs, and the host anyone's.
 * @param {Props} props
 */
export function Songs({ room }) {
  const { standings, you } = room.view;
  return standings
    .filter(({ player, songs }) => songs > 0 && (room.isHost || player === you))
    .map(
      ({ player }) =>
        html`<${Button} key=${player} look="quiet small" icon="check" onClick=${() => room.send({ type: "sung", player })}>${t.sung} ${room.names([player])}<//>`,
    );
}
