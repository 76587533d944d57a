/** @import { Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { html } from "../../../vendor/preact.js";

const t = texts({
  title: { en: "Likely answers that nobody wrote", pl: "Prawdopodobne odpowiedzi, które nie padły" },
  bundled: {
    en: "From a list written by a language model, not from a survey.",
    pl: "Z listy ułożonej przez model językowy, a nie z ankiety.",
  },
  other: { en: "From a prepared list, not from a survey.", pl: "Z przygotowanej listy, a nie z ankiety." },
});

/** @param {Props} props */
export function Likely({ room: { view, isScreen } }) {
  if (!view.likely.length) return null;
  const words = html`<b lang=${view.options.language}>${view.likely.join(" · ")}</b>`;
  if (isScreen) return html`<p class="likely soft centred">${t.title}: ${words}</p>`;
  return html`
    <details class="likely">
      <summary>${t.title}</summary>
      <p class="well">${words}<br /><small class="soft">${view.deck.home_made ? t.other : t.bundled}</small></p>
    </details>
  `;
}
