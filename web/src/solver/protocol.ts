// What crates/lastmove-wasm is asked, and what it answers. Every integer is a string of digits.

/** Values for a command's declared options. One that is empty is not given. */
export type Options = Readonly<Record<string, string | readonly string[]>>;

/** The label of each option's box, which messages use in place of its flag. */
export type Labels = Readonly<Record<string, string>>;

type Output = "report" | "columns" | "text" | "explain" | "draw";

export interface Call {
  call: Output | "play" | "numbers" | "sheet" | "catalogue";
  command?: string;
  options?: Options;
  /** The most items wanted in any list. */
  room?: number;
  /** The option whose numbers are wanted. */
  of?: string;
  moves?: string[];
  hint?: boolean;
}

/** The calls are answered in order, up to the first failure. */
export interface Request {
  calls: Call[];
  labels: Labels;
}

export interface Job {
  module: WebAssembly.Module;
  request: Request;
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
  /** The name of the option at fault. */
  option?: string;
  /** A rule, cut into what comes before the fault, the fault, and the rest. */
  rule?: [string, string, string];
  help?: string | null;
}

/** An option as its family declares it. */
export interface Declared {
  name: string;
  label: string;
  help: string;
  role: "setup" | "position" | "question" | "modifier" | "input" | "limit";
  kind: "switch" | "choice" | "text" | "file";
  choices: string[];
}

export interface NamedGame {
  name: string;
  /** Its rule, under one name for heaps and the other for general games. */
  definition?: string;
  rule?: string;
  description: string;
}

export type Catalogue = Record<string, { options: Declared[]; games: NamedGame[] }>;

export type Block =
  | { kind: "heading" | "paragraph"; text: string }
  | { kind: "working"; lines: string[] }
  | { kind: "table"; header: string[]; rows: string[][] };

export interface Explanation {
  blocks: Block[];
  conclusion: string;
}

/** A pasted table as the library reads it. */
export interface Sheet {
  rows: { line: number; cells: string[]; used: "read" | "header" | "skipped" | "doubtful" }[];
  more_rows: boolean;
  /** The columns that make up a name, from 0. */
  columns: number[];
  /** The lines that are read or in doubt, as ranges with both ends. */
  lines: [number, number][];
  names: string[] | null;
  /** Why there are no names until the library is told more. */
  doubt: Failure | null;
}

export type Basis = "computed" | "proved" | "conjectured" | "none";

export interface Pattern {
  basis: Basis;
  description: string;
  reason?: string;
  formula?: string | null;
}

export type Winner = "first" | "second" | "draw";

export interface Move {
  yours: boolean;
  /** The text that makes it. */
  move: string;
  words: string;
}

export interface Match<Board> {
  /** Nothing, if there is no room for it. */
  board: Board | null;
  history: Move[];
  /** Why the first move that is not in the history could not be made. */
  objection: string | null;
  hint: { move: Move; words: string } | null;
  /** Sentences, of which the last is the result. */
  ending: string[] | null;
}
