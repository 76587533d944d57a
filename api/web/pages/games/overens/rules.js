import { texts } from "../../lib/texts.js";
import { html } from "../../vendor/preact.js";
import { MODES } from "./names.js";
import { ModeRule } from "./question.js";

const t = texts({
  steps: {
    en: [
      "Play in teams of two. With an odd number, two players share one notepad.",
      "Everyone answers the same question in secret: up to five answers, a word or two each.",
      "Each answer that both partners wrote is a point. The wording may differ: “monitor” matches “screen”, but “hammer” does not match “tools”.",
      "The referee proposes and the table decides: challenge any pair, or tap two answers to claim one.",
      "The game ends at 30 points or after nine rounds, and the most points win.",
    ],
    pl: [
      "Gracie w dwuosobowych drużynach. Przy nieparzystej liczbie graczy dwie osoby dzielą jeden notes.",
      "Wszyscy w tajemnicy odpowiadają na to samo pytanie: do pięciu odpowiedzi, po jednym lub dwa słowa.",
      "Każda odpowiedź wpisana przez oboje partnerów to punkt. Słowa mogą się różnić: „monitor” pasuje do „ekranu”, ale „młotek” do „narzędzi” już nie.",
      "Sędzia proponuje, a stół decyduje: możesz podważyć każdą parę albo dotknąć dwóch odpowiedzi, by zgłosić własną.",
      "Gra kończy się przy 30 punktach lub po dziewięciu rundach. Wygrywa drużyna z największą liczbą punktów.",
    ],
  },
  variant: { en: "In the variant, the rule changes by round", pl: "W wariancie zasada zależy od rundy" },
});

export function Rules() {
  return html`
    <ol class="steps">${t.steps.map((step) => html`<li>${step}</li>`)}</ol>
    <h3>${t.variant}</h3>
    ${MODES.slice(1).map((mode) => html`<${ModeRule} mode=${mode} />`)}
  `;
}
