/** @import { Game } from "../types.js" */
import { texts } from "../lib/texts.js";
import { Button, Dialog } from "../ui/controls.js";
import { html, useState } from "../vendor/preact.js";

const t = texts({ rules: { en: "How to play", pl: "Jak grać" } });

/** @param {{ game: Game }} props */
export function HowToPlay({ game, ...rest }) {
  const [open, setOpen] = useState(false);
  return html`
    <${Button} icon="book" ...${rest} onClick=${() => setOpen(true)}>${t.rules}<//>
    ${open && html`<${Dialog} title=${t.rules} onClose=${() => setOpen(false)}><${game.Rules} /><//>`}
  `;
}
