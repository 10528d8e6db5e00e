// The shapes that the server sends. Python's faces.py, game_info.py and messages.py define them.

export interface CardFace {
  name: string;
  code: string;
  family: string;
  description: string;
  colour: string;
  picture: string | null;
  photo: boolean;
  figures: [text: string, unit: string][];
  values: (number | null)[];
}

export interface Deck {
  key: string;
  name: string;
  description: string;
  credits: string;
  theme: { title: string; paper: string; ink: string; back: string; frames: string[] };
  size: number;
  categories: { name: string; label: string; lower: boolean; extra: boolean }[];
  cards: CardFace[];
  words: Record<string, number | null>;
}

export type Values = Record<string, any>;

export interface Option {
  name: string;
  default: any;
  choices: [value: string | number, label: string][];
  about: {
    kind: "choice" | "flag" | "number" | "seat" | "seats" | "per_seat" | "categories" | "words";
    title: string;
    help: string;
    group: string;
    least: number;
    most: number;
    unset: string;
  };
}

export interface Game {
  name: string;
  title: string;
  drawing: string;
  least: number;
  most: number;
  needs_decks: "none" | "one" | "many";
  has_secrets: boolean;
  has_coach: boolean;
  in_the_lab: boolean;
  decks: string[];
  opponents: { name: string; title: string; help: string; character: string; avatar: string }[];
  usual_opponent: string;
  presets: { name: string; title: string; help: string; values: Values }[];
  options: Option[];
}

export interface Seat {
  name: string;
  avatar: string;
  bot?: string | null;
  mine?: boolean;
  host?: boolean;
  away?: boolean;
  stand_in?: boolean;
  free?: boolean;
  coach?: boolean;
  wins?: number;
  ready?: boolean;
  missed?: number;
}

export interface Rule {
  title: string;
  value: string;
  help: string;
  changed: boolean;
}

export interface Room {
  code: string;
  game: string;
  game_number: number;
  decks: string[];
  options: Values;
  rules: Rule[];
  seats: Seat[];
  hosting: boolean;
  lobby: boolean;
  can_join: boolean;
  paused: boolean;
  turn_seconds: number | null;
  queue: Seat[];
  can_queue: boolean;
  ready: boolean;
  lost_seat: "left" | "removed" | "moved" | null;
}

/** A move or an event: `type` is its tag in Python. */
export interface Tagged {
  type: string;
  [field: string]: any;
}

export interface Ending {
  headline: string;
  outcome: { winners: number[]; reason: string; scores: number[] | null; unfinished: boolean };
}

export interface Result {
  number: number;
  game: string;
  decks: string[];
  seats: Seat[];
  ending: Ending | null;
  seconds: number | null;
}

export interface Update<View = any> {
  sequence: number;
  game_number: number;
  /** Whose eyes the view is through. It changes on a shared device, and is null for a spectator. */
  seat: number | null;
  events: Tagged[];
  lines: string[];
  view: View;
  to_act: number[];
  prompt?: { number: number; moves: Tagged[] };
  ending?: Ending;
  history?: string[];
  done?: string;
  clock?: number;
  due?: Record<string, number>;
  turn_due?: number;
  motions?: { key: string; title: string; in_favour: number[] }[];
  bots_waiting?: boolean;
  clock_waiting?: boolean;
  can_skip?: boolean;
  skipping?: boolean;
}

/** What a game's module is given. */
export interface Table {
  game: Game;
  decks: Deck[];
  options: Values;
  seats: Seat[];
  /** A seat's name, or "You". */
  name(seat: number): string;
  /** Whether the seat's player has this screen to themselves. */
  isYou(seat: number): boolean;
  /** A new avatar and name, which the table keeps up to date with who is away. */
  badge(seat: number): HTMLElement;
  /** Answer the prompt on show. False if the move was refused; the reason has been shown. */
  play(move: Tagged): Promise<boolean>;
  /** What the coach says of the view on show, and whether the game has moved on since. */
  advice(): Promise<{ advice: any; current: boolean } | null>;
  /** Set the caption. Each event's sentence is set before its animation starts. */
  say(text: string): void;
  /** Set the text in the top bar, such as "Trick 4 of 15". */
  status(text: string): void;
  /** Wait at the player's pace, with a Next button. `ms` is the wait at the steady pace. */
  linger(ms: number): Promise<void>;
  /** Seconds of play in this game. */
  clock(): number;
  /** These two sit below the board, unless the game moves them into it. */
  caption: HTMLElement;
  controls: HTMLElement;
  /** Aborted when the game leaves the screen: pass it to listeners on `window` or `document`. */
  signal: AbortSignal;
}

/** What a game's `mount(root, table)` returns. */
export interface Board<View = any> {
  /** Act out one event. It is skipped when the screen has to catch up. */
  animate(event: Tagged, update: Update<View>): Promise<void> | void;
  /** Settle the whole picture, from any earlier one. It may be called again with the same view. */
  show(update: Update<View>): void;
  /** In a replay, after `show`: leave on the table what the move did, until the next `show`. */
  recap?(update: Update<View>, before?: Update<View>): void;
}
