// The heaps of a game in play, each with its moves.

import type { Match, Move } from "../solver/protocol";
import { type Child, h } from "../ui/dom";
import { choices, type MoveButton } from "../ui/match";
import { grouped } from "../ui/text";

const MOST_COUNTERS = 60;

export interface Heaps {
  shown: { size: string; moves: Move[]; more_moves: boolean }[];
  whole: boolean;
}

export function heapBoard({ shown, whole }: Heaps, { hint }: Match<Heaps>, to: MoveButton): Child {
  const heaps = shown.map(({ size, moves, more_moves }) => {
    const counters = Number(size) <= MOST_COUNTERS ? Number(size) : 0;
    return h(
      "div",
      { class: "pile" },
      h("span", { class: "size" }, grouped(size)),
      h("div", { class: "counters" }, ...Array.from({ length: counters }, () => h("i"))),
      choices(moves, more_moves, hint?.move, to),
    );
  });
  return h(
    "div",
    { class: "stack" },
    ...heaps,
    heaps.length === 0 && h("p", { class: "help" }, "No counters are left."),
    !whole && h("p", { class: "help" }, "More heaps follow."),
  );
}
