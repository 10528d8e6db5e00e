// games/tournament/view.py defines these.

export type GameName = "my-pack" | "head-to-head" | "shoot-out" | "hi-lo" | "final";

export interface Mini {
  game: GameName;
  phase: "deck" | "opponent" | "calling" | "guessing" | "over";
  starter: number;
  caller: number;
  deck: number | null;
  hands: (number | null)[][];
  discarded: number[];
  playing: number[];
  barred: string[];
  category: string | null;
  winner: number | null;
}

export interface View {
  seat: number | null;
  decks: { categories: string[]; lower_wins: string[] }[];
  opening: boolean;
  mini: Mini | null;
  scores: { pegs: number[]; bar: number; turn: number; spins: number } | null;
}
