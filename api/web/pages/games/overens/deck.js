/** A home-made deck: loading one, and what was read from it. */
/** @import { Props } from "./types.js" */
import { request } from "../../lib/api.js";
import { count, texts } from "../../lib/texts.js";
import { Button, Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { complain } from "../../ui/toast.js";
import { html, useState } from "../../vendor/preact.js";

export const t = texts({
  upload: { en: "Use your own deck", pl: "Wgraj własną talię" },
  formats: {
    en: "A text file with a question a line, or a CSV with a “question” column.",
    pl: "Plik tekstowy z jednym pytaniem w wierszu albo CSV z kolumną „pytanie”.",
  },
  ownDeck: {
    en: (/** @type {number} */ n) => `Your own deck: ${count(n, "question", "questions")}`,
    pl: (/** @type {number} */ n) => `Własna talia: ${count(n, "pytanie", "pytania", "pytań")}`,
  },
  adult: { en: "For adults:", pl: "Dla dorosłych:" },
  leftOut: { en: "(left out of this game)", pl: "(pomijane w tej grze)" },
  ignored: { en: "Ignored columns:", pl: "Pominięte kolumny:" },
  show: { en: "See the questions", pl: "Zobacz pytania" },
  questions: { en: "The questions", pl: "Pytania" },
  forAdults: { en: "for adults", pl: "dla dorosłych" },
  pl: {
    en: "This deck seems to be in Polish, but the room plays in English.",
    pl: "Ta talia wygląda na polską, a pokój gra po angielsku.",
  },
  en: {
    en: "This deck seems to be in English, but the room plays in Polish.",
    pl: "Ta talia wygląda na angielską, a pokój gra po polsku.",
  },
  switchTo: {
    en: { pl: "Play in Polish", en: "Play in English" },
    pl: { pl: "Graj po polsku", en: "Graj po angielsku" },
  },
  standard: { en: "Back to the standard deck", pl: "Wróć do zwykłej talii" },
});

/** @param {Props} props */
export function OwnDeck({ room }) {
  const { deck } = room.view;
  const [fault, setFault] = useState("");

  /** @param {File} [body] */
  async function change(body) {
    setFault("");
    const options = { method: body ? "PUT" : "DELETE", token: room.token, body };
    await request(`/v1/games/${room.code}/deck`, options).catch((problem) => setFault(problem.message));
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function upload({ currentTarget: input }) {
    if (input.files?.length) await change(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }

  return html`
    <label class="button"><input type="file" class="spoken" onChange=${upload} /><${Icon} name="plus" />${t.upload}</label>
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
    <div class="stack" role="status">
      ${deck.home_made && !deck.spent ? html`<${Contents} room=${room} />` : html`<p class="soft">${t.formats}</p>`}
    </div>
    ${deck.home_made && html`<${Button} look="quiet small" onClick=${() => change()}>${t.standard}<//>`}
  `;
}

/** @param {Props} props */
function Contents({ room }) {
  const { deck, options } = room.view;
  const { language } = deck;
  return html`
    <ul>
      <li><b>${t.ownDeck(deck.questions)}</b></li>
      <li>${t.adult} ${deck.adult} ${deck.adult > 0 && !options.adult && t.leftOut}</li>
      ${deck.ignored_columns.length > 0 && html`<li>${t.ignored} ${deck.ignored_columns.join(", ")}</li>`}
    </ul>
    ${
      language &&
      language !== options.language &&
      html`
        <p class="fault">${t[language]}</p>
        <${Button} look="yes" onClick=${() => room.send({ type: "configure", language })}>${t.switchTo[language]}<//>
      `
    }
    <${Questions} room=${room} />
  `;
}

/** @param {Props} props */
function Questions({ room: { code, token, view } }) {
  const [questions, setQuestions] = useState(/** @type {{ text: string, adult: boolean }[] | undefined} */ (undefined));
  const open = async () =>
    setQuestions((await request(`/v1/games/${code}/deck`, { token }).catch(complain))?.questions);
  return html`
    <${Button} look="small" icon="list" aria-haspopup="dialog" onClick=${open}>${t.show}<//>
    ${
      questions &&
      html`
        <${Dialog} title=${t.questions} onClose=${() => setQuestions(undefined)}>
          <ol class="questions" lang=${view.deck.language}>
            ${questions.map(({ text, adult }) => html`<li>${text} ${adult && html`<span class="tag">${t.forAdults}</span>`}</li>`)}
          </ol>
        <//>
      `
    }
  `;
}
