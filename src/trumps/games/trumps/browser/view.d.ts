// games/trumps/view.py and state.py define these.

export interface Trick {
  category: string;
  cards: Record<string, number>;
  best: number[];
  why: "value" | "supertrump" | "a_card" | "mini" | "mini_out" | "missing" | "barred";
  playoff: boolean;
}

export interface Challenge {
  trick: Trick;
  crowd: number[];
  question: { category: string; lowest: boolean; cards: number[] } | null;
  prompt: string | null;
}

export type Held = number | "yellow" | "red";

export interface View {
  seat: number | null;
  phase: "bidding" | "calling" | "picking" | "quiz" | "task" | "over";
  cards: Held[];
  counts: number[];
  middle: number[];
  piles: number[] | null;
  caller: number;
  second_call: boolean;
  categories: string[];
  lower_wins: string[];
  marks: Record<string, "barred" | "repeat" | "penalty">;
  called: string | null;
  challenge: Challenge | null;
  roles: Record<string, number>;
  tricks: number;
  last_trick: number | null;
  won: number[];
  penalties: number[];
  bids: number[] | null;
  own_bid: number | null;
}

// bots/trumps_coach defines these.

export interface Hint {
  card: number;
  category: string;
  win: number;
  tie: number;
}

export interface Advice {
  hints: Hint[];
  bars: Record<string, Record<string, number>>;
  seen: { card: number; where: string }[];
  habits: Record<string, string[]>;
}

export interface Review {
  tricks: number[];
  cards: number[][];
  turning_point: { trick: number; text: string } | null;
  calls: number;
  slips: { trick: number; called: Hint; better: Hint }[];
}
