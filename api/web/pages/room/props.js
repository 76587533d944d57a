/** @import { Room, View } from "../types.js" */
/** @import { Connection, Status } from "./connection.js" */
import { request } from "../lib/api.js";
import { list } from "../lib/texts.js";
import { complain } from "../ui/toast.js";

/**
 * The `room` that every screen of a game is given.
 * @param {string} code
 * @param {Connection} connection
 * @param {Status & { view: View }} status
 * @returns {Room}
 */
export function roomOf(code, connection, { view, before, seenAt }) {
  const { token, path } = connection;
  const everyone = [...view.players, ...view.former_players];

  /** @type {Room["post"]} */
  async function post(command, key, signal) {
    const reply = await request(`${path}/commands`, { token, key, signal, body: { round: view.round, ...command } });
    connection.accept(reply);
    return reply;
  }

  return {
    code,
    view,
    before,
    seenAt,
    token,
    isHost: view.you !== null && view.you === view.host,
    isScreen: token === null,
    post,
    send: (command) => post(command).catch(complain),
    can: (type) => view.actions.some((action) => action.type === type),
    names: (ids) => list(ids.flatMap((id) => everyone.find((player) => player.id === id)?.name ?? [])),
  };
}
