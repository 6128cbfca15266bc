// The questions that the library takes, each with the type of its answer.

import type { Call, Catalogue, Explanation, Match, Options, Sheet } from "./protocol";

/** Each command's options and named games, which build.js reads from the library. */
declare const CATALOGUE: Catalogue;

export interface Question<Answer> {
  calls: Call[];
  read(answers: unknown[]): Answer;
}

const single = <Answer>(call: Call): Question<Answer> => ({
  calls: [call],
  read: ([answer]) => answer as Answer,
});

/** One of the library's commands, with some of its options given. */
export class Command {
  constructor(
    readonly name: string,
    readonly options: Options = {},
  ) {}

  get declared(): Catalogue[string] {
    return CATALOGUE[this.name] ?? { options: [], games: [] };
  }

  with(options: Options): Command {
    return new Command(this.name, { ...this.options, ...options });
  }

  /** The fields of the JSON report, with each list cut to `room` items. */
  report<Fields>(room = 1000): Question<Fields> {
    return this.#call({ call: "report", room });
  }

  /** The columns of the CSV report, each cut to `room` items. */
  columns<Columns>(room: number): Question<Columns> {
    return this.#call({ call: "columns", room });
  }

  /** The report as the command prints it, cut to `room` bytes. */
  text(room: number): Question<{ text: string; whole: boolean }> {
    return this.#call({ call: "text", room });
  }

  explain(): Question<Explanation> {
    return this.#call({ call: "explain" });
  }

  /** The picture, as SVG. */
  draw(): Question<string> {
    return this.#call({ call: "draw" });
  }

  /** The match after these moves, and after the solver's if one is then due. */
  play<Board>(moves: string[], hint: boolean, room: number): Question<Match<Board>> {
    return this.#call({ call: "play", moves, hint, room });
  }

  /** The numbers that an option holds, or else the pasted text, as the library reads them. */
  numbers(of: string, room?: number): Question<string[]> {
    return this.#call({ call: "numbers", of, room });
  }

  /** How the pasted names are read, with the first `room` rows of their table. */
  sheet(room: number): Question<Sheet> {
    return this.#call({ call: "sheet", room });
  }

  #call<Answer>(call: Call): Question<Answer> {
    const given = Object.entries(this.options).filter(([, value]) => value.length > 0);
    return single({ ...call, command: this.name, options: Object.fromEntries(given) });
  }
}

/** Stands in for a question that need not be asked. */
export const NOTHING: Question<undefined> = { calls: [], read: () => undefined };

/** Several questions as one, which fails if any does. */
export function together<Answers extends unknown[]>(
  ...questions: { [Index in keyof Answers]: Question<Answers[Index]> }
): Question<Answers> {
  const read = ([...answers]: unknown[]): Answers =>
    questions.map(({ calls, read }) => read(answers.splice(0, calls.length))) as Answers;
  return { calls: questions.flatMap(({ calls }) => calls), read };
}

/** A box holds all the settings of a rule, with ; between them. */
export const settings = (text: string): string[] =>
  text
    .split(";")
    .map((setting) => setting.trim())
    .filter(Boolean);
