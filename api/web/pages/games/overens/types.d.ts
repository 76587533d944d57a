/** The parts of the game's view and of `/v1/score` that the pages read. */
import type { Language, Room, View } from "../../types.js";
import type { Colour } from "../../ui/pawn.js";

export type Mode = "basic" | "most" | "gamblers" | "circled" | "letter";

export interface Pad {
  answers: string[];
  circled: number | null;
}

export interface Place {
  a: string;
  b: string;
  a_index: number;
  b_index: number;
}

export interface Pair extends Place {
  verdict: "match" | "ask" | "no";
  confidence: number;
  reason: { code: string; text: string };
}

export interface Result {
  matches: number;
  points: number;
  points_if_confirmed: number;
  pairs: Pair[];
  near_misses: Pair[];
  notes: { code: string; text: string; notepad: number; index: number }[];
}

export interface Dispute extends Place {
  id: number;
  team: number;
  kind: "ask" | "challenge" | "claim";
  raised_by: string | null;
  votes: { players: string[]; match: boolean | null }[];
  left_ms: number | null;
}

export interface Team {
  name: Colour;
  players: string[];
  score: number;
  writing: boolean;
  notepads: { players: string[]; typist: string | null; done: boolean }[];
}

export interface Draft extends Pad {
  team: number;
  side: number;
  typist: string | null;
  seq: number | null;
  done: boolean;
  bet: number | null;
  hints: string[];
  pen: number;
  hidden: boolean;
}

export interface Ruling extends Place {
  team: number;
  match: boolean;
  by: "host" | "vote" | "tie" | "default";
}

export interface Deck {
  home_made: boolean;
  cards: number;
  questions_left: number;
  spent: boolean;
  questions: number;
  adult: number;
  unlisted: number;
  language: Language | null;
  ignored_columns: string[];
}

export interface PaperPad {
  team: number;
  players: string[];
  lines: number;
  bet: number | null;
}

export interface LateDraft {
  team: number;
  players: string[];
  added: string[];
  dropped: string[];
  circled: string | null;
  admitted: boolean;
}

export interface Outlook {
  accepted: number;
  refused: number;
  scores: number[];
  then: "round" | "tie_break" | "end";
}

export interface OverensView extends View {
  options: { language: Language; rules: "basic" | "variant"; adult: boolean; seconds: number | null };
  deck: Deck;
  goal: number;
  last_round: number;
  mode: Mode;
  answer_limit: number;
  tie_break: boolean;
  question: string | null;
  teams: Team[];
  clock: { left_ms: number; paused: boolean } | null;
  notepad: Draft | null;
  results: (Result & { bet: number | null; notepads: (Pad & { players: string[] })[] })[];
  disputes: Dispute[];
  rulings: Ruling[];
  can_undo: boolean;
  lineup: Team[];
  paper: PaperPad[];
  late: LateDraft[];
  likely: string[];
  if_next: Outlook | null;
  settled: Ruling[];
}

export type Table = Room<OverensView>;
export type Props = { room: Table };
