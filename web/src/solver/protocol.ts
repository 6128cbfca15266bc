// What crates/lastmove-wasm answers. A number that may pass 2^53 is a string of digits.

import type { Fields } from "../link";

export interface Answers {
  "count.survivor": { survivor: Person; people: string; notes: string[] };
  "count.rounds": Counting;
  "count.order": Order;
  "count.when": { person: Person; turn: string; survives: boolean };
  "count.saving": { step: string | null };
  "count.explain": Explanation;
  "count.draw": string;
  "heap.games": NamedGame[];
  "heap.solve": Solution;
  "heap.table": HeapTable;
  "heap.pattern": Pattern;
  "heap.play": HeapMatch;
  "heap.explain": Explanation;
  "heap.draw": string;
  "pick.values": string[];
  "pick.solve": PickSolution;
  "pick.openings": Openings;
  /** Nothing, if the board has no room for the numbers. */
  "pick.play": PickMatch | null;
  "pick.explain": Explanation;
  "pick.draw": string;
}

export interface Job {
  module: WebAssembly.Module;
  request: { question: keyof Answers; fields: Fields };
}

export type Message =
  { reply: Reply<unknown>; memory: number } | { progress: Progress } | { crash: string };

export type Reply<Answer> = { answer: Answer } | { failure: Failure };

export interface Progress {
  task: string;
  fraction: number | null;
}

export interface Failure {
  message: string;
  /** The argument at fault, as the command line names it. */
  argument?: string;
  /** A rule, cut into what comes before the fault, the fault, and the rest. */
  rule?: [string, string, string];
  help?: string | null;
}

export type Block =
  | { kind: "heading" | "paragraph"; text: string }
  | { kind: "working"; lines: string[] }
  | { kind: "table"; header: string[]; rows: string[][] };

export interface Explanation {
  blocks: Block[];
  conclusion: string;
}

export interface Person {
  seat: string;
  name: string | null;
}

export interface Round {
  turn: number;
  leaver: number;
  count: { counter: number; length: string; reverse: boolean } | null;
}

export interface Counting {
  people: string;
  row: boolean;
  /** Both are missing if there are more people than were asked for. */
  rounds: Round[] | null;
  names: string[] | null;
}

export interface Order {
  leavers: Person[];
  whole: boolean;
}

export interface NamedGame {
  name: string;
  definition: string;
  description: string;
}

export type Basis = "computed" | "proved" | "conjectured" | "none";

export interface Solution {
  first_wins: boolean;
  grundy: string | null;
  basis: Basis;
  winning_moves: { from: string; to: string[] }[];
  more_moves: boolean;
}

export interface HeapTable {
  /** From heap 0. Misère play has no values. */
  cells: { value: number | null; loses: boolean }[];
  whole: boolean;
}

export interface Pattern {
  basis: Basis;
  description: string;
  reason: string;
}

export interface Move {
  yours: boolean;
  /** The text that makes it. */
  move: string;
  words: string;
}

export interface Match {
  history: Move[];
  /** Why the first move that is not in the history could not be made. */
  objection: string | null;
  hint: { move: string; words: string } | null;
  /** Sentences, of which the last is the result. */
  ending: string[] | null;
}

export interface HeapMatch extends Match {
  heaps: { shown: { size: string; moves: Move[]; more_moves: boolean }[]; whole: boolean };
}

export interface PickMatch extends Match {
  board: {
    ring: boolean;
    seats: { value: string; scores: boolean; legal: boolean }[];
    yours: string;
    solvers: string;
  };
}

export type Winner = "first" | "second" | "draw";

export type Opponent = "perfect" | "greedy" | "cooperative";

export interface PickSolution {
  winner: Winner;
  first: string;
  second: string;
  winning_openings: number;
  openings: number;
  best_seat: number;
}

export interface Openings {
  openings: ({ seat: number; value: string } & Record<Opponent, Outcome>)[];
  whole: boolean;
}

export interface Outcome {
  margin: string;
  winner: Winner;
}
