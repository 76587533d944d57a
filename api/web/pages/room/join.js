/** @import { Game, View } from "../types.js" */
import { randomKey, request } from "../lib/api.js";
import { device } from "../lib/storage.js";
import { list, texts } from "../lib/texts.js";
import { Button, Field, Form, Heading } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { html, useMemo, useState } from "../vendor/preact.js";
import { spaced } from "./seats.js";

const t = texts({
  room: { en: "Room", pl: "Pokój" },
  name: { en: "Your name", pl: "Twoje imię" },
  join: { en: "Take a seat", pl: "Siadam do gry" },
  here: { en: "At the table:", pl: "Przy stole:" },
  first: {
    en: "You are the first here, so you will be the host.",
    pl: "Nikogo tu jeszcze nie ma, więc będziesz gospodarzem.",
  },
  started: {
    en: "This game has started. If you had a seat, ask the host to give it back from the menu.",
    pl: "Gra już trwa. Jeśli masz w niej miejsce, poproś gospodarza, żeby oddał ci je w menu.",
  },
  unseated: { en: "You no longer have a seat here.", pl: "Nie masz już tu miejsca." },
  returnAs: { en: "Return as", pl: "Wracam jako" },
  watch: { en: "Use this device as the shared screen", pl: "Użyj tego urządzenia jako wspólnego ekranu" },
});

/** @param {{ code: string, view: View, game: Game, unseated: boolean, onSeat: (token: string) => void }} props */
export function Join({ code, view, game, unseated, onSeat }) {
  const [name, setName] = useState(() => String(device.load("name") ?? ""));
  const [fault, setFault] = useState("");
  const [refusals, setRefusals] = useState(0);
  // Trying again after a lost reply must fetch the same seat, not find the name taken.
  const key = useMemo(randomKey, [name, refusals]);
  const open = view.players.filter((player) => player.seat_open);

  /** @type {(name: string, key?: string) => Promise<void>} */
  const join = (name, key) =>
    request(`/v1/games/${code}/players`, { body: { name }, key }).then(
      ({ token }) => {
        device.save("name", name);
        onSeat(token);
      },
      (problem) => {
        setFault(problem.message);
        if (!problem.mayPass) setRefusals(refusals + 1);
      },
    );

  return html`
    <${Frame} title="${game.about.title} · ${spaced(code)}">
      <div class="join stack centred">
        <div class="emblem light" aria-hidden="true"><${game.Emblem} /></div>
        <${Heading}>${game.about.title}<//>
        <p><span class="tag">${t.room} ${spaced(code)}</span></p>
        ${unseated && html`<p class="well" role="status">${t.unseated}</p>`}
        ${open.map(({ name }) => html`<${Button} look="primary" onClick=${() => join(name)}>${t.returnAs} ${name}<//>`)}
        ${
          view.phase === "lobby"
            ? html`
              <${Form} class="card stack" onSubmit=${() => join(name, key)}>
                <${Field} label=${t.name} value=${name} maxlength="24" required enterkeyhint="go" onChange=${setName} />
                <${Button} type="submit" look="primary">${t.join}<//>
              <//>
            `
            : !open.length && html`<p class="card">${t.started}</p>`
        }
        ${fault && html`<p class="fault" role="alert">${fault}</p>`}
        <p class="soft">${view.players.length ? `${t.here} ${list(view.players.map(({ name }) => name))}` : t.first}</p>
        <p><a href="/screen/${code}">${t.watch}</a></p>
      </div>
    <//>
  `;
}
