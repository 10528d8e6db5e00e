// games/ships/chart.py and pieces.py define these.

export interface Ship {
  square: string;
  length: number;
  down: boolean;
}

/** A ship that may still be waiting in the dock. */
export type Held = Omit<Ship, "square"> & { square?: string };

export interface SeaView {
  ready: boolean;
  hits: string[];
  misses: string[];
  sunk: Ship[];
  afloat: number[];
  ships: Ship[];
}

export interface View {
  phase: "placing" | "firing" | "over";
  seas: SeaView[];
  to_place: number[];
}
