import { request } from "../lib/api.js";
import { texts } from "../lib/texts.js";
import { Button } from "../ui/controls.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { spaced } from "./seats.js";

const t = texts({
  scan: { en: "Scan to join", pl: "Zeskanuj i graj" },
  qr: { en: "QR code of the link to this room", pl: "Kod QR z linkiem do tego pokoju" },
  open: { en: "or open", pl: "albo wejdź na" },
  enter: { en: "and enter", pl: "i wpisz kod" },
  link: { en: "Link to this room", pl: "Link do tego pokoju" },
  copy: { en: "Copy link", pl: "Kopiuj link" },
  copied: { en: "Copied", pl: "Skopiowano" },
  screen: { en: "Shared screen", pl: "Wspólny ekran" },
  closed: {
    en: "Phones cannot reach this server. To let them in, start it with",
    pl: "Telefony nie widzą tego serwera. Żeby je wpuścić, uruchom go poleceniem",
  },
  another: { en: "Add a player in a new tab", pl: "Dodaj gracza w nowej karcie" },
});

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Where phones reach this server: undefined until known, and null if they cannot. */
function useAddress() {
  const local = LOOPBACK.test(location.hostname);
  const [address, setAddress] = useState(
    /** @type {string | null | undefined} */ (local ? undefined : location.origin),
  );
  useEffect(() => {
    if (!local) return;
    request("/invitation").then(
      (reply) => setAddress(reply.address),
      () => setAddress(null),
    );
  }, []);
  return address;
}

/** @param {{ code: string, isScreen?: boolean }} props */
export function Invitation({ code, isScreen = false }) {
  const address = useAddress();
  if (address === undefined) return null;
  const origin = address ?? location.origin;
  const link = `${origin}/play/${code}`;
  return html`
    <div class="invitation card">
      <img src="/invitation/qr.svg?link=${encodeURIComponent(link)}" alt=${t.qr} />
      <div>
        <h2>${t.scan}</h2>
        <p class="soft">${t.open} <b class="address">${origin.replace("http://", "")}</b> ${t.enter}</p>
        <p class="code">${spaced(code)}</p>
      </div>
      ${
        !isScreen &&
        html`
          <div class="row">
            <${CopyLink} link=${link} />
            <a class="button quiet small" href="/screen/${code}" target="_blank">${t.screen}</a>
          </div>
        `
      }
      ${
        !address &&
        html`<p class="well">${t.closed} <code>make party</code>. <a href="/play/${code}?new" target="_blank">${t.another}</a></p>`
      }
    </div>
  `;
}

/** @param {{ link: string }} props */
function CopyLink({ link }) {
  const [copied, setCopied] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copy() {
    const button = /** @type {HTMLElement} */ (document.activeElement);
    field.current?.focus();
    field.current?.select();
    setCopied(document.execCommand("copy")); // `navigator.clipboard` is missing over plain HTTP
    button.focus();
  }
  return html`
    <input ref=${field} aria-label=${t.link} value=${link} readonly tabindex="-1" />
    <${Button} look="quiet small" icon=${copied && "check"} onClick=${copy}>${copied ? t.copied : t.copy}<//>
  `;
}
