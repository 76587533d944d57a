/** @import { Children } from "../types.js" */
import { html } from "../vendor/preact.js";
import { Icon } from "./icon.js";

/**
 * A crown and rays of light over the winners' pictures.
 * @param {{ children: Children }} props
 */
export function Trophy({ children }) {
  return html`<div class="trophy"><div class="rays" /><${Icon} name="crown" /><div class="parade">${children}</div></div>`;
}
