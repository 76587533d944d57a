/** @import { News, Props, Table } from "./types.js" */
import { count, texts } from "../../lib/texts.js";
import { html } from "../../vendor/preact.js";
import { RedCard, Sentence, YellowCard } from "./cards.js";
import { Sign } from "./signs.js";

/** @typedef {(who: string, n: number) => string} Report */
/** @type {(en: Report, pl: Report) => { en: Report, pl: Report }} */
const report = (en, pl) => ({ en, pl });

const REPORTS = texts({
  paid_card: report(
    (who) => `A red card to the box: ${who}.`,
    (who) => `Czerwona karta do pudełka: ${who}.`,
  ),
  paid_badge: report(
    (who) => `A badge to the box: ${who}.`,
    (who) => `Odznaka do pudełka: ${who}.`,
  ),
  penniless: report(
    (who) => `Nothing to take from ${who}.`,
    (who) => `Nie ma czego zabrać: ${who}.`,
  ),
  bribe: report(
    (who) => `${who} pays a bribe and walks free.`,
    (who) => `${who} wręcza łapówkę i ma spokój.`,
  ),
  warrant: report(
    (who) => `${who} sets the Secret Police on the Leader!`,
    (who) => `${who} nasyła na Wodza tajną policję!`,
  ),
  coup: report(
    (who, n) => `Coup! ${who} seizes ${n ? count(n, "piece of wealth", "pieces of wealth") : "an empty treasury"}.`,
    (who, n) => `Zamach stanu! ${who} przejmuje ${n ? count(n, "zdobycz", "zdobycze", "zdobyczy") : "pusty skarbiec"}.`,
  ),
  swap: report(
    (who) => `Patriotic Duty: ${who} gives a red card for a new hand.`,
    (who) => `Patriotyczny obowiązek: ${who} oddaje czerwoną kartę za nowe żółte.`,
  ),
  song: report(
    (who, n) => `Patriotic Duty: ${who} has a new hand, and owes the table a song, ${n > 2 ? "three times" : "twice"}!`,
    (who, n) => `Patriotyczny obowiązek: ${who} ma nowe karty i śpiewa wam piosenkę, ${n > 2 ? "trzy" : "dwa"} razy!`,
  ),
  sung: report(
    (who) => `${who} has sung, and owes nothing more.`,
    (who) => `${who} ma już piosenkę z głowy.`,
  ),
  badge: report(
    (who) => `${who} is awarded a Badge of Honor:`,
    (who) => `${who} otrzymuje Odznakę Honoru:`,
  ),
  all_tied: report(
    () => "Perfect equality has been achieved, so nobody gets a badge.",
    () => "Osiągnięto pełną równość, więc nikt nie dostaje odznaki.",
  ),
  no_judge: report(
    () => "Nobody is there to judge the tie, so nobody gets a badge.",
    () => "Nie ma komu ocenić dogrywki, więc nikt nie dostaje odznaki.",
  ),
  skipped: report(
    (who) => `Absent and skipped: ${who}.`,
    (who) => `Nieobecni, więc pominięci: ${who}.`,
  ),
  void: report(
    () => "The last red card never existed.",
    () => "Poprzednia czerwona karta nigdy nie istniała.",
  ),
});

const t = texts({
  news: { en: "Announcements", pl: "Komunikaty" },
  wins: { en: "The red card goes to", pl: "Czerwoną kartę zdobywa" },
  others: { en: "Also submitted", pl: "Pozostałe propozycje" },
  sense: { en: "It made sense.", pl: "Zdanie miało sens." },
  nonsense: { en: "It made no sense.", pl: "Zdanie nie miało sensu." },
  unclaimed: {
    en: (/** @type {string} */ name) => `${name} wins, but has left the game, so the red card goes to the box.`,
    pl: (/** @type {string} */ name) => `Wygrywa ${name}, ale już nie gra, więc czerwona karta trafia do pudełka.`,
  },
});

const LISTED_TOGETHER = ["paid_card", "paid_badge", "penniless", "skipped"];
const AFTERMATH = ["paid_card", "paid_badge", "penniless", "bribe"];
/** @type {Partial<Record<News["kind"], string>>} */
const SIGNS = { badge: "medal", song: "note" };

/** @type {(room: Table, news: News[]) => (News & { text: string })[]} */
function bulletins({ names }, news) {
  return news.flatMap((item) => {
    const alike = LISTED_TOGETHER.includes(item.kind) ? news.filter(({ kind }) => kind === item.kind) : [item];
    const who = names([...new Set(alike.map(({ player }) => player ?? ""))]);
    return alike[0] === item ? { ...item, text: REPORTS[item.kind](who, item.count) } : [];
  });
}

/** @param {Props} props */
export function Bulletin({ room }) {
  return html`
    <div class="bulletin" role="log" aria-label=${t.news}>
      ${bulletins(room, room.view.news).map(({ kind, card, text }) => {
        const sign = card?.symbol ?? SIGNS[kind];
        return html`
          <div class="light ${kind}">
            ${sign && html`<${Sign} name=${sign} />`}
            <p><b>${text}</b> ${card && html`<span lang=${room.view.options.language}>${card.text}</span>`}</p>
          </div>
        `;
      })}
    </div>
  `;
}

/**
 * The latest warrant or coup on this red card, with what came of it. It is for the dock, which is always in sight.
 * @param {Props} props
 */
export function Alarm({ room }) {
  const { news, red } = room.view;
  const latest = news.map(({ kind }) => kind === "warrant" || kind === "coup").lastIndexOf(true);
  if (!red || latest < 0) return null;
  const told = news.slice(latest).filter(({ kind }, index) => !index || AFTERMATH.includes(kind));
  return html`<p key=${latest} class="alarm">${bulletins(room, told).map(({ text }) => `${text} `)}</p>`;
}

/**
 * What came of the last red card.
 * @param {Props} props
 */
export function Outcome({ room }) {
  const { last, players } = room.view;
  if (!last) return null;
  const { red, solutions, winner, sense } = last;
  if (sense !== null) {
    return html`<${Sentence} room=${room} parts=${solutions} /><p class="ruling">${sense ? t.sense : t.nonsense}</p>`;
  }
  const [name, seated] = [room.names([winner ?? ""]), players.some(({ id }) => id === winner)];
  return html`
    <${RedCard} room=${room} card=${red} answers=${solutions.find(({ player }) => player === winner)?.texts} />
    ${winner && html`<p class="ruling">${seated ? html`${t.wins} <b>${name}</b>` : t.unclaimed(name)}</p>`}
  `;
}

/** @param {Props} props */
export function RunnersUp({ room }) {
  const { last } = room.view;
  const others = last?.winner ? last.solutions.filter(({ player }) => player !== last.winner) : [];
  if (!others.length) return null;
  return html`
    <ul class="dealt runners-up" aria-label=${t.others}>
      ${others.map(
        ({ texts, player }) =>
          html`<${YellowCard} room=${room} texts=${texts}><small>${room.names([player ?? ""])}</small><//>`,
      )}
    </ul>
  `;
}
