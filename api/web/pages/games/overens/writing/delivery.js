/** What a phone says of answers that have not reached the table. */
/** @import { Props } from "../types.js" */
/** @import { Drafting } from "./draft.js" */
import { texts } from "../../../lib/texts.js";
import { Icon } from "../../../ui/icon.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";
import { ownerOf, recall } from "./kept.js";

const t = texts({
  saved: { en: "Saved", pl: "Zapisano" },
  saving: { en: "Saving…", pl: "Zapisuję…" },
  notYet: { en: "Not at the table yet:", pl: "Jeszcze nie dotarło:" },
  stranded: { en: "You typed this, but it is not on the notepad:", pl: "Tego, co masz wpisane, nie ma w notesie:" },
  trying: {
    en: "Your last changes missed the buzzer. The phone keeps trying to send them, and the table can then admit them.",
    pl: "Twoje ostatnie zmiany nie dotarły na czas. Telefon dalej próbuje je wysłać, a wtedy stół może je uznać.",
  },
  lost: {
    en: "The table went on before it had confirmed these answers of yours, so they may not have counted:",
    pl: "Gra poszła dalej, zanim stół potwierdził te odpowiedzi, więc mogły się nie policzyć:",
  },
});

const SLOW_MS = 2000;

/**
 * The line above the main button, always in sight. It names the answers only once a save is slow, so that it does not flicker.
 * @param {{ drafting: Drafting, savedSeq: number | null }} props
 */
export function Saved({ drafting: { draft, unsent, missing }, savedSeq }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(unsent), SLOW_MS);
    return () => clearTimeout(timer);
  }, [unsent, savedSeq]);
  const words = missing.length > 0 && html` ${unsent ? t.notYet : t.stranded} <b>${missing.join(", ")}</b>`;
  if (unsent) return html`<p class="saved soft">${t.saving}${slow && words}</p>`;
  return html`<p class="saved soft">${words || (draft.seq > 0 && html`<${Icon} name="check" /> ${t.saved}`)}</p>`;
}

/**
 * After the buzzer.
 * @param {{ drafting: Drafting }} props
 */
export function StillSending({ drafting: { unsent, missing } }) {
  const words = missing.length > 0 && html` ${t.notYet} <b>${missing.join(", ")}</b>`;
  return unsent && html`<p class="fault" role="status">${t.trying}${words}</p>`;
}

/**
 * After a round has closed for good.
 * @param {Props & { round: number }} props
 */
export function Undelivered({ room, round }) {
  const missing = recall(ownerOf(room, round))?.missing ?? [];
  return missing.length > 0 && html`<p class="well" role="status">${t.lost} <b>${missing.join(", ")}</b></p>`;
}
