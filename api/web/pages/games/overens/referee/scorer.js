/** Asks the referee about the sheet. A reply brings only results, and only to the round that was asked about. */
/** @import { Sheet, SheetProps } from "./sheet.js" */
import { request } from "../../../lib/api.js";
import { device } from "../../../lib/storage.js";
import { language, texts } from "../../../lib/texts.js";
import { Button, Dialog, Field, Form } from "../../../ui/controls.js";
import { complain } from "../../../ui/toast.js";
import { html, useEffect, useRef, useState } from "../../../vendor/preact.js";
import { LINES } from "../writing/notepad.js";
import { playing, storedSheet } from "./sheet.js";

const t = texts({
  tooMany: {
    en: "Only Most Matching allows more than five answers on a notepad. Remove some, or change the mode.",
    pl: "Więcej niż pięć odpowiedzi wolno wpisać tylko w trybie Najbardziej dopasowani. Usuń kilka albo zmień tryb.",
  },
  blank: { en: "Type in at least one answer first.", pl: "Najpierw wpisz choć jedną odpowiedź." },
  locked: { en: "This referee needs a key", pl: "Ten sędzia wymaga klucza" },
  where: {
    en: "Ask whoever runs this server for an API key. This browser will remember it.",
    pl: "Poproś o klucz API osobę, która prowadzi ten serwer. Ta przeglądarka go zapamięta.",
  },
  key: { en: "API key", pl: "Klucz API" },
  wrongKey: { en: "The server did not accept that key.", pl: "Serwer nie przyjął tego klucza." },
  oddKey: {
    en: "A key has no accented letters or curly quotes. Check how it was copied.",
    pl: "Klucz nie ma polskich liter ani ozdobnych cudzysłowów. Sprawdź, jak został skopiowany.",
  },
  use: { en: "Use this key", pl: "Użyj tego klucza" },
});

const API_KEY = "apiKey";

/** @typedef {ReturnType<typeof useScorer>} Scorer */

/** @param {Sheet} sheet */
function bodyOf(sheet) {
  const { question, mode, rulings } = sheet;
  const teams = playing(sheet).map(({ colour, bet, notepads }) => ({ name: colour, bet, notepads }));
  return { question, mode, teams, rulings, reason_language: language.current };
}

/**
 * Changes with anything that makes a reply on its way unwanted.
 * @param {Sheet} sheet
 */
const stampOf = (sheet) => JSON.stringify([bodyOf(sheet), sheet.past.length, Boolean(sheet.results)]);

/** @param {Sheet} sheet */
function faultIn(sheet) {
  const notepads = playing(sheet).flatMap((team) => team.notepads);
  const longest = Math.max(...notepads.map(({ answers }) => answers.filter((answer) => answer.trim()).length));
  if (!longest && !sheet.results) return t.blank;
  return longest > LINES && sheet.mode !== "most" && t.tooMany;
}

/** @param {SheetProps} props */
export function useScorer({ sheet, update }) {
  const [asked, setAsked] = useState("");
  const [lock, setLock] = useState(/** @type {{ refused: boolean } | null} */ (null));
  const latest = useRef(0);

  /** @param {Sheet} sent */
  async function ask(sent) {
    const [turn, stamp, token] = [++latest.current, stampOf(sent), device.load(API_KEY)];
    setAsked(stamp);
    const reply = await request("/v1/score", { body: bodyOf(sent), token }).catch((problem) => {
      if (turn !== latest.current) return;
      if (problem.status === 401) setLock({ refused: Boolean(token) });
      else complain(problem);
    });
    if (turn !== latest.current) return;
    setAsked("");
    if (reply && stampOf(storedSheet()) === stamp) update((now) => ({ ...now, results: reply.teams, stale: false }));
  }

  /** It does not wait for the reply, so that a request that hangs holds up no button. */
  function score() {
    const now = storedSheet();
    const fault = faultIn(now);
    if (fault) complain(new Error(fault));
    else ask(now);
  }

  useEffect(() => {
    if (sheet.results && !sheet.over) score(); // for the reasons in this language, and a ruling that a reload cut off
  }, [language.current]);

  return { score, waiting: asked === stampOf(sheet), lock, closeLock: () => setLock(null) };
}

/** @param {{ scorer: Scorer }} props */
export function KeyDialog({ scorer }) {
  const [key, setKey] = useState("");
  const [fault, setFault] = useState(scorer.lock?.refused ? t.wrongKey : "");
  function use() {
    if (/[^ -~]/.test(key.trim())) return setFault(t.oddKey);
    device.save(API_KEY, key.trim());
    scorer.closeLock();
    scorer.score();
  }
  return html`
    <${Dialog} title=${t.locked} onClose=${scorer.closeLock}>
      <p>${t.where}</p>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
      <${Form} class="stack" onSubmit=${use}>
        <${Field} label=${t.key} type="password" value=${key} required onChange=${setKey} />
        <${Button} type="submit" look="primary">${t.use}<//>
      <//>
    <//>
  `;
}
