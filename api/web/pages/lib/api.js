import { language, texts } from "./texts.js";

const t = texts({
  unreachable: {
    en: "The server cannot be reached. Check the Wi-Fi and try again.",
    pl: "Nie można połączyć się z serwerem. Sprawdź Wi-Fi i spróbuj ponownie.",
  },
});

const ATTEMPTS = 3;
const PATIENCE_MS = 10_000;

/** A refusal in the reader's language. `status` is 0 when no reply came. */
export class Problem extends Error {
  constructor(status = 0, code = "unreachable", detail = t.unreachable) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  get mayPass() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomKey() {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** @typedef {{ method?: string, token?: string | null, body?: object, key?: string | null, signal?: AbortSignal }} Options */

/**
 * Calls the server, again if the reply is lost: the idempotency key makes that safe.
 * A call that is safe to repeat anyway may give a null `key`, which spares the server a stored reply.
 * One with a `signal` is made only once: its caller decides when to repeat it and when to give it up.
 * @param {string} path
 * @param {Options} options
 */
export async function request(path, { body, method = body ? "POST" : "GET", token, key = randomKey(), signal } = {}) {
  const headers = new Headers({ "Accept-Language": language.current });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  for (let attempt = 1; ; attempt++) {
    try {
      return await once(path, init, signal);
    } catch (error) {
      const problem = error instanceof Problem ? error : new Problem();
      if (!problem.mayPass || signal || attempt === ATTEMPTS) throw problem;
      await new Promise((resume) => setTimeout(resume, 500 * attempt));
    }
  }
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {AbortSignal} [signal]
 */
async function once(path, init, signal) {
  const abort = new AbortController();
  signal?.addEventListener("abort", () => abort.abort());
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...init, signal: abort.signal });
    const reply = await response.json();
    if (!response.ok) throw new Problem(response.status, reply.code, reply.detail);
    return reply;
  } finally {
    clearTimeout(timer);
  }
}
