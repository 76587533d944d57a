/** @import { LateDraft, Props } from "../types.js" */
import { texts } from "../../../lib/texts.js";
import { Button } from "../../../ui/controls.js";
import { html } from "../../../vendor/preact.js";

const t = texts({
  title: { en: "Arrived late:", pl: "Po czasie:" },
  added: { en: "Adds", pl: "Dochodzi:" },
  dropped: { en: "Drops", pl: "Odpada:" },
  circled: { en: "Circles", pl: "Pewniak:" },
  waiting: {
    en: "This does not count unless the table agrees. The host records its decision.",
    pl: "To się nie liczy, chyba że stół się zgodzi. Decyzję zapisuje gospodarz.",
  },
  admitted: { en: "The table admitted this, so it counts.", pl: "Stół to uznał, więc się liczy." },
  admit: { en: "Admit the late answers", pl: "Uznaj spóźnione odpowiedzi" },
  takeBack: { en: "Do not count them after all", pl: "Jednak ich nie licz" },
});

/** @param {Props & { late: LateDraft }} props */
export function Late({ room, late: { players, added, dropped, circled, admitted } }) {
  const title = `${t.title} ${room.names(players)}`;
  const toggle = () => room.send({ type: "admit", player: players[0], admit: !admitted });
  /** @type {(label: string, answers: string[]) => unknown} */
  const line = (label, answers) => answers.length > 0 && html`<p>${label} <b>${answers.join(", ")}</b></p>`;
  return html`
    <section class="late link light ${admitted ? "match" : "ask"}" aria-label=${title}>
      <h2>${title}</h2>
      ${line(t.added, added)}${line(t.dropped, dropped)}${line(t.circled, circled ? [circled] : [])}
      <small role="status">${admitted ? t.admitted : t.waiting}</small>
      ${room.isHost && html`<${Button} look="small" onClick=${toggle}>${admitted ? t.takeBack : t.admit}<//>`}
    </section>
  `;
}
