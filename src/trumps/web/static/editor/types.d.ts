// The shapes that the server sends. Python's decks/drafts/draft.py, decks/importing/report.py and
// web/previews.py define them. A field with its usual value may be left out.
import type { Deck, Game } from "/static/ui/types.js";

export type Patch = Record<string, any>;

export interface Category {
  order: number;
  name?: string;
  unit?: string;
  better?: "higher" | "lower";
  extra?: boolean;
  words?: [word: string, number: number][];
  decimal?: string;
  dates?: string;
}

export interface Card {
  order: number;
  name?: string;
  cells: Record<string, string | number>;
  code?: string;
  role?: string;
  family?: string;
  description?: string;
  picture?: string;
  wanted?: string;
}

export interface Draft {
  name?: string;
  description?: string;
  theme?: string;
  credits?: string;
  prompts?: string[];
  categories: Record<string, Category>;
  cards: Record<string, Card>;
  pictures: Record<string, { name: string; whole?: string; position?: number; first?: string }>;
  origin?: string;
}

export interface Reading {
  heading: string;
  use: string;
  samples: string[];
  numbers: (number | null)[];
  decimal: string | null;
  dates: string | null;
  unit: string;
  better: "higher" | "lower";
  suggested: string | null;
  words: Record<string, number | null>;
  notes: { text: string }[];
  question: { text: string; cell: string; correction: string } | null;
}

export interface Preview {
  columns: Reading[];
  layout: {
    encoding: string | null;
    separator: string | null;
    sheet: string | null;
    sheets: string[];
    cards_in: string | null;
    header_row: number | null;
    notes: { text: string }[];
  };
  deck: Deck | null;
  problem: string | null;
  is_clean: boolean;
  /** Only for a file that is being merged into a deck. */
  changes?: Forecast["changes"];
}

// Python's decks/drafts/merging.py and web/routes/draft_files.py define these.

export type Change = [kind: string, subject: string, field: string, category: string, mine: unknown, theirs: unknown];

export interface Forecast {
  corrections: Patch;
  preview: Preview;
  changes: Record<string, { count: number; examples: Change[] }> | null;
}

export interface EditorPage {
  key: string;
  id: string;
  game: Game;
  themes: Record<string, Deck["theme"]>;
  has_source: boolean;
  most: { cards: number; categories: number; letters: number };
}

/** One tab of the editor. `show` is called when it opens, and whenever anything changes. */
export interface Part {
  element: HTMLElement;
  show(): void;
}

// Python's lab/errands.py, lab/checking/findings.py and lab/balancing/results.py define these.

export interface Report {
  compiling?: boolean;
  searched?: number;
  result?: any;
  error?: string;
}

export interface Finding {
  kind: string;
  message: string;
  advice: string;
  cards: number[];
}

export interface Check {
  players: number;
  games: number;
  minutes: number;
  first_caller_wins: number;
  findings: Finding[];
}

export interface Balance {
  mode: "tune" | "choose";
  deck: { cards: { name: string }[] };
  changes: { name: string; category: string; shown_before: string; shown_after: string }[];
  comparison: string[][];
  shortfalls: string[];
  after: { games: number; findings: Finding[] };
}
