// games/quartets/pieces.py defines these.

export interface Family {
  name: string;
  cards: number[];
}

export interface View {
  seat: number | null;
  hand: number[];
  counts: number[];
  families: Family[];
  laid: Family[][];
  turn: number | null;
  questions: number;
}
