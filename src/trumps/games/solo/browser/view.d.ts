// games/solo/ defines these.

export interface Marks {
  right: number;
  pairs: number;
  places: number[];
}

export interface SortView {
  order: number[];
  categories: string[];
  lower_wins: string[];
  category: string | null;
  lifted: number | null;
  marks: Marks | null;
}

export interface Trick {
  category: string;
  own: number;
  theirs: number;
  result: "won" | "lost" | "tied";
  odds: Record<string, { wins: number; ties: number; losses: number; percent: number }>;
  seen_before: boolean;
  closed: string | null;
  best: string[];
}

export interface ImaginaryView {
  card: number | null;
  own: number;
  theirs: number;
  middle: number;
  categories: string[];
  lower_wins: string[];
  closed: string | null;
  tricks: number;
  last: Trick | null;
}
