// games/maze/maze.py and rules.py define these.

export type Square = [row: number, column: number];

export interface View {
  maze: { plan: string[] };
  trails: Square[][];
}
