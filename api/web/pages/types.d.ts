/** What the shared pages know of any game. Views are described in docs/game-api.md. */
import type { ComponentChildren } from "preact";

export type Children = ComponentChildren;
export type Language = "en" | "pl";

export interface Player {
  id: string;
  name: string;
  paper: boolean;
  computer: boolean;
  connected: boolean;
  seat_open: boolean;
}

export interface Command {
  type: string;
  [field: string]: unknown;
}

export interface View {
  game: string;
  version: number;
  phase: string;
  round: number;
  players: Player[];
  former_players: Player[];
  min_players: number;
  max_players: number;
  you: string | null;
  host: string | null;
  winners: string[];
  rematch: string | null;
  actions: Command[];
}

/** The one prop of every screen of a game. */
export interface Room<V extends View = View> {
  code: string;
  view: V;
  /** When the view arrived, by `performance.now()`. */
  seenAt: number;
  /** The last view of the phase or round before, if this page saw one. */
  before: V | null;
  token: string | null;
  isHost: boolean;
  isScreen: boolean;
  /** Sends a command for the round in view. A refusal is shown to the player, and gives null. */
  send(command: Command): Promise<V | null>;
  /** As `send`, but throws the `Problem` and shows nothing. */
  post(command: Command, key?: null, signal?: AbortSignal): Promise<V>;
  /** Whether the view offers an action of this type. */
  can(type: string): boolean;
  /** The names of players, present or gone, as a list in the reader's language. */
  names(ids: readonly string[]): string;
}

type Part<V extends View> = (props: { room: Room<V> }) => Children;

export interface Game<V extends View = View> {
  /** From `texts`. `players` says how many can play. */
  about: { title: string; tagline: string; players: string };
  /** Whether the host may seat someone with no phone. */
  paperPlayers?: boolean;
  /** The viewer's team, whose leaving is announced as such. */
  partners?(view: V): string[];
  /** Whether a finished game has left everyone level, so that nobody is hailed as its winner. */
  isDraw?(view: V): boolean;
  Emblem(): Children;
  Rules(): Children;
  /** A button on the front page that starts a game for one person. */
  PlayNow?(): Children;
  /** A page that a newcomer or a shared screen must accept, once a tab, before anything else of the room. */
  Notice?(props: { view: V; onAccept(): void }): Children;
  /** The lobby's list of players, where the plain one will not do. */
  Seating?: Part<V>;
  /** The host's options in the lobby. */
  Options: Part<V>;
  /** The chosen options in a line, for everyone else. */
  Summary?: Part<V>;
  /** Every phase between the lobby and the end, on a phone and on the shared screen. */
  Phone: Part<V>;
  Screen: Part<V>;
  /** The middle of the top bar during play. */
  Status?: Part<V>;
  /** The game's own buttons in the menu. */
  Menu?: Part<V>;
  /** Above and below the winners' names. */
  Trophy?: Part<V>;
  Standings: Part<V>;
}
