// The view's fields as the options of the library's `josephus` command.

import { blank, type Fields } from "../link";
import type { Options } from "../solver/protocol";
import { Command } from "../solver/questions";
import type { State } from "../state";

export const JOSEPHUS = new Command("josephus");

const SEATING = ["start", "first-out", "flip-every"];

/** The fields that each variant shows, and the options that it stands for. */
const VARIANTS = new Map<string, [string[], Options]>([
  ["step", [["step", ...SEATING], {}]],
  ["steps", [["steps", ...SEATING], {}]],
  ["own", [["own", "step", ...SEATING], {}]],
  ["counter", [["own", ...SEATING], { holder: "counter" }]],
  ["across", [["start"], { across: "1" }]],
  ["zigzag", [[], { zigzag: "1" }]],
]);

export const BY_VARIANT = ["step", "steps", "own", ...SEATING];

/** The options that give the counts their lengths, which a search for a step leaves out. */
const LENGTHS = [
  "step",
  "skip",
  "steps",
  "own",
  "holder",
  "across",
  "zigzag",
  "keep-first",
  "method",
];

export const variantOf = (state: State): string => state.get("variant") || "step";

/** The fields that the variant shows. The others keep their text, and do not count. */
export const inUse = (state: State): string[] => VARIANTS.get(variantOf(state))?.[0] ?? [];

/** The fields that only other variants show. */
export const notInUse = (state: State): string[] =>
  BY_VARIANT.filter((name) => !inUse(state).includes(name));

/** One game, with the words for its seats. */
export class Game {
  readonly command: Command;
  /** The number of the first seat. */
  readonly first: number;
  /** The names, where each that two people share is followed by its seat. */
  readonly names: string[] | undefined;

  constructor(state: State, names: string[] | undefined, others: Fields) {
    this.first = others["zero-based"] === "1" ? 0 : 1;
    this.names = names && toldApart(names, this.first);
    this.command = JOSEPHUS.with({
      ...others,
      ...state.pick(["reverse", ...inUse(state)]),
      ...VARIANTS.get(variantOf(state))?.[1],
      ...(this.names ? { names: this.names } : { people: state.get("n") }),
    });
  }

  /** The people, and where and which way they count. */
  get seating(): Command {
    return this.command.with(blank(LENGTHS));
  }

  nameOf(seat: string | number): string | undefined {
    return this.names?.[Number(seat) - this.first];
  }
}

function toldApart(names: string[], first: number): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, at) => (counts.get(name) === 1 ? name : `${name} (seat ${at + first})`));
}
