/** @import { Props } from "./stage.js" */
import { texts } from "../../../lib/texts.js";
import { Pawn } from "../../../ui/pawn.js";
import { html } from "../../../vendor/preact.js";
import { amount } from "../names.js";

const t = texts({
  bet: { en: "bet", pl: "zakład" },
  noBet: { en: "no bet", pl: "bez zakładu" },
  hit: { en: "spot on, double!", pl: "trafiony, podwójnie!" },
  missed: { en: "missed", pl: "nietrafiony" },
  circlesMet: { en: "the circles match, double!", pl: "pewniaki pasują, podwójnie!" },
  circlesMissed: { en: "no bonus for the circles", pl: "bez premii za pewniaki" },
  most: { en: "nobody has more!", pl: "nikt nie ma więcej!" },
  outdone: { en: "another team has more", pl: "inna drużyna ma więcej" },
  ifConfirmed: { en: "if confirmed:", pl: "po zatwierdzeniu:" },
});

/** @param {Props} props */
function bonus({ mode, bet, result: { matches, points } }) {
  if (mode === "gamblers" && bet === null) return t.noBet;
  if (mode === "gamblers") return `${t.bet} ${bet}${!matches && !bet ? "" : `: ${bet === matches ? t.hit : t.missed}`}`;
  if (mode === "circled") return points > matches ? t.circlesMet : t.circlesMissed;
  return mode === "most" && matches > 0 && (points ? t.most : t.outdone);
}

/**
 * The head of the stage: the team, its matches counting up, and at last its points and why.
 * @param {Props} props
 */
export function Total(props) {
  const { colour, name, mode, bet, result, joined = Infinity } = props;
  const complete = joined === Infinity;
  const matches = result.pairs.slice(0, joined).filter((pair) => pair.verdict === "match").length;
  const pending = result.points_if_confirmed !== result.points && `${t.ifConfirmed} +${result.points_if_confirmed}`;
  const remarks = complete ? [bonus(props), pending] : [mode === "gamblers" && bet !== null && `${t.bet} ${bet}`];
  return html`
    <div class="total">
      <${Pawn} key=${matches} colour=${colour} cheering=${matches > 0} />
      <div>
        <h2>${name}</h2>
        <p class="soft">${[amount.matches(matches), ...remarks].filter(Boolean).join(" · ")}</p>
      </div>
      <p role="status">
        ${
          complete &&
          html`
            <strong key=${result.points} aria-hidden="true">+${result.points}</strong>
            <span class="spoken">${name}: ${amount.points(result.points)}</span>
          `
        }
      </p>
    </div>
  `;
}
