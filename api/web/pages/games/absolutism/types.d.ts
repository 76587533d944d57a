/** The game's view, as docs/absolutism.md describes it. */
import type { Language, Room, View } from "../../types.js";

export type SymbolName = "star" | "eye" | "fist" | "key" | "crown";
export type Phase = "lobby" | "drawing" | "answering" | "picking" | "building" | "verdict" | "paying" | "finished";

export interface Card {
  id: string;
  kind: "scenario" | "nationalization" | "reeducation" | "solution" | "warrant" | "bribe" | "coup" | "badge";
  text: string;
  symbol: SymbolName | null;
  takes: number;
  words: string[];
}

export interface Solution {
  texts: string[];
  player: string | null;
}

export interface Standing {
  player: string;
  wealth: number;
  red_cards: number;
  badges: Card[];
  swapped: boolean;
  songs: number;
}

export interface News {
  kind:
    | "paid_card"
    | "paid_badge"
    | "penniless"
    | "bribe"
    | "warrant"
    | "coup"
    | "swap"
    | "song"
    | "sung"
    | "badge"
    | "all_tied"
    | "no_judge"
    | "skipped"
    | "void";
  player: string | null;
  card: Card | null;
  count: number;
}

export interface AbsolutismView extends View {
  phase: Phase;
  options: { language: Language; rounds: number | null };
  min_age: number;
  leader: string | null;
  tied: string[];
  absent: string[];
  waiting: string[];
  debtors: string[];
  standings: Standing[];
  piles: { red: number; yellow: number; badges: number };
  hand: Card[];
  played: Card[];
  red: Card | null;
  solutions: Solution[];
  sense: boolean | null;
  last: { red: Card; solutions: Solution[]; winner: string | null; sense: boolean | null } | null;
  news: News[];
  ending: "rounds" | "yellow_cards" | "red_cards" | "players" | "host" | null;
}

export type Table = Room<AbsolutismView>;
export type Props = { room: Table };
