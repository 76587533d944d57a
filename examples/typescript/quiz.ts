// A quiz bot's calls, typed by a client that is generated from /openapi.json. `make client-check` compiles it.
import createClient from "openapi-fetch";
import type { components, paths } from "./overens.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: "http://127.0.0.1:8000" });

const REMARKS: Record<string, string | undefined> = {
  spelling: "Near enough!",
  precedent: "We have been here before.",
} satisfies Partial<Record<Schemas["ReasonCode"], string>>;

/** A later server may send a code that is not yet in `ReasonCode`, so the referee's own text is the fallback. */
export async function checkGuess(guess: string, board: Schemas["BoardEntry"][]): Promise<string> {
  const { data, error } = await client.POST("/v1/guess", { body: { guess, board } });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  if (data.ignored) console.warn("The server ignored", data.ignored);
  if (data.reason.narrower === "b") return "Be more specific.";
  if (data.verdict === "no") return "It is not on the board."; // The reason's text would give an entry away.
  return REMARKS[data.reason.code] ?? data.reason.text;
}

export async function verdict(a: string, b: string): Promise<Schemas["Verdict"] | undefined> {
  return (await client.POST("/v1/match", { body: { a, b } })).data?.verdict;
}

export async function tally(question: string, answers: string[]): Promise<[string, number][]> {
  const { data } = await client.POST("/v1/group", { body: { question, answers } });
  return data?.groups.map((group) => [group.label, group.indices.length]) ?? [];
}

export async function points(first: string[], second: string[]): Promise<number | undefined> {
  const teams = [{ notepads: [{ answers: first }, { answers: second }] }];
  return (await client.POST("/v1/score", { body: { teams } })).data?.teams[0].points;
}

export async function handIn(code: string, token: string, round: number, answers: string[]): Promise<string | undefined> {
  const { data } = await client.POST("/v1/games/{code}/commands", {
    params: { path: { code } },
    headers: { Authorization: `Bearer ${token}` },
    body: { type: "done", round, answers },
  });
  return data?.phase;
}

// @ts-expect-error Both answers are required.
export const incomplete: Schemas["MatchRequest"] = { a: "dog" };
// @ts-expect-error There is no such code.
export const misspelt: Schemas["ReasonCode"] = "synonim";
