import { request } from "../lib/api.js";
import { go } from "../lib/router.js";
import { texts } from "../lib/texts.js";
import { Button, Field, Form } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { lastCode, readCode, spaced } from "./seats.js";

const t = texts({
  code: { en: "Got a room code?", pl: "Masz kod pokoju?" },
  join: { en: "Join", pl: "Dołącz" },
  resume: { en: "Back to room", pl: "Wróć do pokoju" },
  result: { en: "See the result of room", pl: "Zobacz wynik pokoju" },
});

/**
 * The code in a room's link, whatever follows it there; or else all that was typed.
 * @param {string} typed
 */
const codeIn = (typed) => readCode(typed.match(/\/(?:play|screen)\/([^/?#\s]+)/i)?.[1] ?? typed);

/** The way into a room by its code or link, and back into this browser's last one. */
export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [last, setLast] = useState(/** @type {{ code: string, over: boolean } | null} */ (null));
  useEffect(() => {
    const code = lastCode();
    if (!code) return;
    request(`/v1/games/${code}`).then(
      (view) => setLast({ code, over: view.phase === "finished" && !view.rematch }),
      () => {},
    );
  }, []);

  async function join() {
    const code = codeIn(typed) || "-";
    if (await request(`/v1/games/${code}`).catch(complain)) go(`/play/${code}`);
  }

  // Preact would set a lower-case `autocorrect` as a property, for which "off" is true.
  return html`
    <div class="by-code stack">
      <${Form} class="inline-form" onSubmit=${join}>
        <${Field}
          label=${t.code}
          value=${typed}
          required
          autocapitalize="characters"
          autoCorrect="off"
          spellcheck=${false}
          enterkeyhint="go"
          onChange=${setTyped}
        />
        <${Button} type="submit" look="yes">${t.join}<//>
      <//>
      ${last && html`<a class="button quiet" href="/play/${last.code}">${last.over ? t.result : t.resume} ${spaced(last.code)}</a>`}
    </div>
  `;
}
