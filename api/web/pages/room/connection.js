/** @import { View } from "../types.js" */
import { Value } from "../lib/value.js";

const RETRY_MS = [300, 1000, 2000, 3000];
const CHECK_MS = 10_000;
const PONG_MS = 5000;
const FINAL = [401, 404];

/**
 * @typedef {object} Status
 * @property {View | null} view
 * @property {View | null} before
 * @property {number} seenAt
 * @property {boolean} online
 * @property {number | null} refused 401 when the seat is gone, 404 when the room is
 */

/**
 * Keeps a room's newest view, through locked screens, lost Wi-Fi and restarts of the server.
 * @extends {Value<Status>}
 */
export class Connection extends Value {
  /**
   * @param {string} code
   * @param {string | null} token
   */
  constructor(code, token) {
    super({ view: null, before: null, seenAt: 0, online: true, refused: null });
    this.path = `/v1/games/${code}`;
    this.token = token;
    this.failures = 0;
    this.retry = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
  }

  /** Connects, and returns the function that disconnects. */
  start() {
    const stopped = new AbortController();
    const { signal } = stopped;
    // A socket that slept can look open and be dead, so waking always makes a new one.
    const wake = () => document.hidden || this.current.refused || this.dial();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.update({ online: false }), { signal });
    const checks = setInterval(() => document.hidden || this.current.refused || this.check(), CHECK_MS);
    this.dial();
    return () => {
      stopped.abort();
      clearInterval(checks);
      this.hangUp();
    };
  }

  /**
   * Replies and pushes can cross: an older view is dropped.
   * @param {View} view
   */
  accept(view) {
    const { view: shown, before } = this.current;
    if (shown && view.version < shown.version) return;
    const movedOn = shown?.phase !== view.phase || shown.round !== view.round;
    this.update({ view, before: movedOn ? shown : before, seenAt: performance.now(), online: true });
  }

  /** @param {Partial<Status>} changes */
  update(changes) {
    this.set({ ...this.current, ...changes });
  }

  dial() {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/live`);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => {
      const { type, view } = JSON.parse(data);
      if (type === "error") return;
      clearTimeout(this.retry);
      this.failures = 0;
      if (view) this.accept(view);
      else if (!this.current.online) this.update({ online: true });
    };
    socket.onclose = ({ code }) => {
      clearTimeout(this.retry);
      if (FINAL.includes(code - 4000)) return this.update({ refused: code - 4000 });
      if (this.failures > 0) this.update({ online: false });
      this.retry = setTimeout(() => this.dial(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    };
  }

  hangUp() {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** A browser is slow to notice a socket that the network has silently dropped. A ping now and then finds it out. */
  check() {
    if (!this.socket || this.socket.readyState === WebSocket.CLOSED) return;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ type: "ping" }));
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      this.update({ online: false });
      this.dial();
    }, PONG_MS);
  }
}
