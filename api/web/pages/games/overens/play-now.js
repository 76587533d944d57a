import { request } from "../../lib/api.js";
import { go } from "../../lib/router.js";
import { device } from "../../lib/storage.js";
import { language, texts } from "../../lib/texts.js";
import { keepSeat } from "../../room/seats.js";
import { Button } from "../../ui/controls.js";
import { complain } from "../../ui/toast.js";
import { html } from "../../vendor/preact.js";

const t = texts({
  playNow: { en: "Play now", pl: "Zagraj od razu" },
  alone: {
    en: "On your own? You and a computer partner play against two computers.",
    pl: "Nie masz z kim grać? Ty i komputer zagracie przeciw dwóm komputerom.",
  },
  name: { en: "Player", pl: "Gracz" },
});

/** The teams of the three computers: the first is the player's partner. */
const TEAMS = [0, 1, 1];

async function playNow() {
  const options = { game: "overens", language: language.current, rules: "variant" };
  const { code } = await request("/v1/games", { body: options });
  const { token } = await request(`/v1/games/${code}/players`, { body: { name: device.load("name") || t.name } });
  const commands = [...TEAMS.map((team) => ({ type: "add_computer", team })), { type: "start" }];
  for (const body of commands) await request(`/v1/games/${code}/commands`, { token, body });
  keepSeat({ code, token });
  go(`/play/${code}`);
}

export function PlayNow() {
  return html`
    <${Button} look="yes" icon="robot" aria-describedby="alone" onClick=${() => playNow().catch(complain)}>${t.playNow}<//>
    <small id="alone" class="soft centred">${t.alone}</small>
  `;
}
