/** @import { Mode } from "./types.js" */
import { Heading } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { html } from "../../vendor/preact.js";
import { MODE_ICONS, modeName, modeRule } from "./names.js";

const LONG = 90;

/** @param {{ text: string, lang?: string, look?: string }} props */
export function Question({ text, lang, look = "question card" }) {
  return html`<${Heading} class="${look} ${text.length > LONG ? "long" : ""}" lang=${lang}>${text}<//>`;
}

/** @param {{ mode: Mode }} props */
export function ModeRule({ mode }) {
  return html`
    <p class="mode-rule ${mode}">
      <${Icon} name=${MODE_ICONS[mode]} />
      <span><b>${modeName[mode]}.</b> ${modeRule[mode]}</span>
    </p>
  `;
}
