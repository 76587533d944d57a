/** @import { Children } from "../types.js" */
/** @import { IconName } from "./icon.js" */
import { texts } from "../lib/texts.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { Icon } from "./icon.js";

const t = texts({
  close: { en: "Close", pl: "Zamknij" },
  cancel: { en: "Cancel", pl: "Anuluj" },
});

/**
 * `look` is any of primary, yes, no, quiet, small and wide. Taps are ignored until the promise from `onClick` settles.
 * @param {{ look?: string, icon?: IconName, onClick?: () => unknown, children?: Children }} props
 */
export function Button({ look = "", icon, onClick, children, ...rest }) {
  const busy = useRef(false);
  async function press() {
    if (busy.current) return;
    busy.current = true;
    try {
      await onClick?.();
    } finally {
      busy.current = false;
    }
  }
  return html`
    <button type="button" class="button ${look}" onClick=${press} ...${rest}>
      ${icon && html`<${Icon} name=${icon} />`}${children && html`<span>${children}</span>`}
    </button>
  `;
}

/**
 * A row of radio buttons.
 * @template T
 * @param {{ label: string, value: T, options: [T, string][], onChange: (value: T) => unknown }} props
 */
export function Choice({ label, value, options, onChange }) {
  const name = useId();
  return html`
    <fieldset class="choice">
      <legend>${label}</legend>
      <div>
        ${options.map(
          ([option, text]) => html`
            <label>
              <input type="radio" name=${name} checked=${option === value} onChange=${() => onChange(option)} />
              <span>${text}</span>
            </label>
          `,
        )}
      </div>
    </fieldset>
  `;
}

/** @param {{ label: string, value: string, onChange: (value: string) => void }} props */
export function Field({ label, onChange, ...rest }) {
  const changed = (/** @type {{ currentTarget: HTMLInputElement }} */ event) => onChange(event.currentTarget.value);
  return html`
    <label class="field"><span>${label}</span><input autocomplete="off" onInput=${changed} ...${rest} /></label>
  `;
}

/** @param {{ onSubmit: () => unknown, children: Children }} props */
export function Form({ onSubmit, ...rest }) {
  const busy = useRef(false);
  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await onSubmit();
    } finally {
      busy.current = false;
    }
  }
  return html`<form onSubmit=${submit} ...${rest} />`;
}

/** @param {{ title: string, onClose: () => void, children: Children }} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => dialog.current?.close();
  const clicked = (/** @type {Event} */ event) => event.target === dialog.current && close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${clicked}>
      <div class="card stack">
        <div class="row spread">
          <h2>${title}</h2>
          <${Button} look="quiet" icon="cross" aria-label=${t.close} onClick=${close} />
        </div>
        ${children}
      </div>
    </dialog>
  `;
}

/**
 * A button for what cannot be taken back: it asks `question` first.
 * @param {{ label: string, question: string, onConfirm: () => unknown }} props
 */
export function Confirm({ label, question, onConfirm, ...rest }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function confirm() {
    close();
    return onConfirm();
  }
  return html`
    <${Button} aria-haspopup="dialog" ...${rest} onClick=${() => setAsking(true)}>${label}<//>
    ${
      asking &&
      html`
        <${Dialog} title=${question} onClose=${close}>
          <div class="row">
            <${Button} look="no" onClick=${confirm}>${label}<//>
            <${Button} onClick=${close}>${t.cancel}<//>
          </div>
        <//>
      `
    }
  `;
}

/**
 * A screen's heading. It takes the focus when it appears, so that a screen reader tells of the new screen.
 * @param {{ children: Children }} props
 */
export function Heading(props) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return html`<h1 ref=${heading} tabindex="-1" ...${props} />`;
}
