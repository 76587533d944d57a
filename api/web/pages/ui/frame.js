/** @import { Children } from "../types.js" */
import { chooseLanguage, language } from "../lib/texts.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { Button } from "./controls.js";

/**
 * The top bar and the page below it. `size` is narrow (a phone), broad, or tv (fills the window and never scrolls).
 * @param {{ title: string, size?: string, start?: Children, status?: Children, end?: Children, children: Children }} props
 */
export function Frame({ title, size = "narrow", start, status, end, children }) {
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.className = size === "narrow" ? size : `${size} roomy`;
  }, [title, size]);
  return html`
    <header class="bar">
      <div>${start ?? html`<a class="brand" href="/">Absolut överens</a>`}</div>
      <div>${status}</div>
      <div>${end ?? html`<${LanguageSwitch} />`}</div>
    </header>
    <main>${children}</main>
  `;
}

export function LanguageSwitch() {
  const other = language.current === "pl" ? "en" : "pl";
  return html`
    <${Button} look="quiet small" lang=${other} onClick=${() => chooseLanguage(other)}>
      ${other === "pl" ? "Polski" : "English"}
    <//>
  `;
}

/**
 * Holds a screen's main button at the bottom, under the thumb.
 * @param {{ children: Children }} props
 */
export function Dock({ children }) {
  return html`<div class="dock">${children}</div>`;
}

const SCALES = [1.3, 1.2, 1.1, 1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];

/**
 * On a TV, sets the largest font size, up to `most`, at which all its children fit. What they size in `em` follows.
 * @param {{ most?: number, children: Children }} props
 */
export function Fit({ most = 1, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const outer = /** @type {HTMLElement} */ (box.current);
    const inner = /** @type {HTMLElement} */ (outer.firstElementChild);
    function fit() {
      for (const scale of outer.closest(".tv") ? SCALES.filter((s) => s <= most) : [1]) {
        inner.style.fontSize = `${scale}em`;
        if (inner.offsetHeight <= outer.clientHeight) break;
      }
      if (inner.offsetHeight > outer.clientHeight) outer.tabIndex = 0;
      else outer.removeAttribute("tabindex");
    }
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  });
  return html`<div class="fit" ref=${box}><div>${children}</div></div>`;
}
