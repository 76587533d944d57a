/** @import { Children } from "../../../types.js" */
/** @import { Colour } from "../../../ui/pawn.js" */
/** @import { Mode, Pad, Pair, Place, Result } from "../types.js" */
/** @import { Answer, Row } from "./layout.js" */
import { prefersStillness, useSlide } from "../../../lib/motion.js";
import { texts } from "../../../lib/texts.js";
import { Icon } from "../../../ui/icon.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";
import { layOut, samePlace } from "./layout.js";
import { usePage } from "./pages.js";
import { Total } from "./total.js";

const t = texts({
  match: { en: "A match", pl: "Para" },
  ask: { en: "Up to the table", pl: "Decyduje stół" },
  no: { en: "Not a match", pl: "To nie para" },
  precedent: { en: "Precedent", pl: "Precedens" },
  second_opinion: { en: "Second opinion", pl: "Druga opinia" },
  page: { en: "Page", pl: "Strona" },
  circled: { en: "circled", pl: "zakreślone" },
  blank: { en: "nothing written", pl: "pusta kartka" },
  alsoClose: { en: "Also close", pl: "Też było blisko" },
  more: { en: "More near misses", pl: "Więcej bliskich odpowiedzi" },
  claim: { en: "Missed a pair? Tap its two answers.", pl: "Brakuje pary? Dotknij obu odpowiedzi." },
  claimOther: { en: "Now tap its match on the other notepad.", pl: "Teraz dotknij odpowiedzi w drugim notesie." },
});

const ICONS = { match: "equal", ask: "question", no: "unequal" };
const SOURCES = /** @type {const} */ (["precedent", "second_opinion"]);
const LONG = 24;
const ASIDE = 2;

/**
 * @typedef {object} Props
 * @property {Colour} colour
 * @property {string} name
 * @property {Mode} mode
 * @property {number | null} bet
 * @property {(Pad & { owner: string })[]} notepads
 * @property {Result} result
 * @property {Pair[]} [claims] pairs that players have put to the table
 * @property {number} [joined] how many pairs have met so far
 * @property {boolean} [paged] on a TV
 * @property {Place} [argued] the pair that a TV should keep in sight
 * @property {(link: Pair) => Children} controls
 * @property {(place: Place) => unknown} [onPick] when one answer of each notepad has been tapped
 */

/**
 * One team's notepads side by side. The answers of a pair slide to one line, with the reason between them.
 * @param {Props} props
 */
export function Stage(props) {
  const {
    colour,
    name,
    mode,
    notepads,
    result,
    claims = [],
    joined = Infinity,
    paged = false,
    argued,
    controls,
    onPick,
  } = props;
  const complete = joined === Infinity;
  const misses = result.near_misses.filter((miss) => !claims.some((claim) => samePlace(claim, miss)));
  misses.sort((one, other) => other.confidence - one.confidence);
  const links = complete ? [...result.pairs, ...claims, ...misses] : result.pairs.slice(0, joined);
  const layout = layOut(notepads, links);
  const isArgued = (/** @type {Pair | undefined} */ link) => Boolean(link && argued && samePlace(link, argued));
  const wanted = complete ? layout.rows.findIndex(({ link }) => isArgued(link)) : Math.max(0, links.length - 1);
  const { rows, place } = usePage(layout.rows, wanted, paged);
  const aside = layout.aside.sort((one, other) => Number(isArgued(other)) - Number(isArgued(one)));
  const [picked, setPicked] = useState(/** @type {(Answer | undefined)[]} */ ([]));
  const grid = useSlide();

  useEffect(() => {
    const newest = complete ? null : [...(grid.current?.querySelectorAll(".link") ?? [])].pop();
    newest?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  }, [joined]);

  /** @type {(side: number, answer: Answer) => void} */
  function pick(side, answer) {
    const [a, b] = [0, 1].map((at) =>
      at !== side ? picked[at] : picked[at]?.index === answer.index ? undefined : answer,
    );
    setPicked(a && b ? [] : [a, b]);
    if (a && b) onPick?.({ a: a.text, b: b.text, a_index: a.index, b_index: b.index });
  }

  /** @type {(answer: Answer, side: number, row: number, link?: Pair) => Children} */
  function cell(answer, side, row, link) {
    const circled = mode === "circled" && notepads[side].circled === answer.index;
    const note = result.notes.find((note) => note.notepad === side && note.index === answer.index);
    const pressed = picked[side]?.index === answer.index;
    const button = onPick && { type: "button", "aria-pressed": pressed, onClick: () => pick(side, answer) };
    const classes = ["answer light", `side-${side}`, link?.verdict, answer.text.length > LONG && "long"];
    return html`
      <${onPick ? "button" : "div"}
        key="${side} ${answer.index}"
        class=${classes.filter(Boolean).join(" ")}
        style=${{ "--row": row, "--letters": Math.max(...answer.text.split(/\s/).map((word) => word.length)) }}
        ...${button}
      >
        <span class="spoken">${notepads[side].owner}: </span>
        <span class=${circled ? "ringed" : ""}>${answer.text}</span>
        ${circled && html`<span class="spoken"> (${t.circled})</span>`}
        ${complete && note && !link && html`<small>${note.text}</small>`}
      <//>
    `;
  }

  /** @type {(row: Row, index: number) => Children[]} */
  function line({ sides, link }, index) {
    const row = 2 + 2 * index;
    const answers = sides.map((answer, side) => answer && cell(answer, side, row, link));
    if (!link) return answers;
    const [key, style] = [`${link.a_index} ${link.b_index}`, { "--row": row }];
    return [
      ...answers,
      html`<div key="knot ${key}" class="knot ${link.verdict}" style=${style}><${Icon} name=${ICONS[link.verdict]} /></div>`,
      html`<${Link} key="link ${key}" link=${link} style=${style}>${controls(link)}<//>`,
    ];
  }

  const slip = (/** @type {Pair} */ link) =>
    html`<${Link} key="${link.a_index} ${link.b_index}" link=${link} spelt>${controls(link)}<//>`;
  const atHand = paged ? 1 : Math.max(ASIDE, aside.filter((link) => link.verdict === "ask").length);
  const newest = complete ? null : links[links.length - 1];
  return html`
    <section class="stage ${colour}" aria-label=${name}>
      <${Total} ...${props} />
      <div class="pads" ref=${grid} style=${{ "--rows": 2 * Math.max(rows.length, 1) + 2 }}>
        ${notepads.map(
          ({ owner, answers }, side) => html`
            <div class="paper light side-${side}">
              ${!answers.some((answer) => answer.trim()) && html`<p class="blank">${t.blank}</p>`}
            </div>
            <p class="owner side-${side}"><span>${owner}</span></p>
          `,
        )}
        ${rows.flatMap(line).filter(Boolean)}
      </div>
      ${place && html`<p class="soft centred">${t.page} ${place}</p>`}
      <p class="spoken" role="status">${newest && `${t[newest.verdict]}: ${newest.a}, ${newest.b}`}</p>
      ${onPick && rows[0]?.sides.every(Boolean) && html`<p class="soft centred" role="status">${picked.some(Boolean) ? t.claimOther : t.claim}</p>`}
      ${aside.length > 0 && html`${!paged && html`<h3>${t.alsoClose}</h3>`}${aside.slice(0, atHand).map(slip)}`}
      ${
        onPick &&
        aside.length > atHand &&
        html`<details><summary>${t.more}</summary><div class="stack">${aside.slice(atHand).map(slip)}</div></details>`
      }
    </section>
  `;
}

/**
 * The call on a pair, with its reason. It names the two answers if `spelt`, for when they are not beside it.
 * @param {{ link: Pair, spelt?: boolean, style?: object, children: Children }} props
 */
export function Link({ link, spelt = false, style, children }) {
  const icon = html`<${Icon} name=${ICONS[link.verdict]} />`;
  const source = SOURCES.find((code) => code === link.reason.code);
  return html`
    <div class="link light ${link.verdict}" style=${style} role="group" aria-label="${t[link.verdict]}: ${link.a}, ${link.b}">
      ${spelt && html`<p class="spelt"><span>${link.a}</span>${icon}<span>${link.b}</span></p>`}
      <p class="reason">${!spelt && icon}<span>${source && html`<b>${t[source]}. </b>`}${link.reason.text}</span></p>
      ${children}
    </div>
  `;
}
