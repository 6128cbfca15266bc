// The heaps of a game in play, each with its moves.

import type { HeapMatch } from "../solver/protocol";
import { button, type Child, h } from "../ui/dom";
import { grouped, typeset } from "../ui/text";

const MOST_COUNTERS = 60;

export function heapBoard(match: HeapMatch, play: (move: string) => void): Child {
  const { shown, whole } = match.heaps;
  const heaps = shown.map(({ size, moves, more_moves }) => {
    const counters = Number(size) <= MOST_COUNTERS ? Number(size) : 0;
    const choices = moves.map(({ move, words }) => {
      const marks = { class: move === match.hint?.move ? "move hinted" : "move" };
      return button(marks, () => play(move), typeset(words));
    });
    const aside = more_moves ? "…" : moves.length === 0 && "no move";
    return h(
      "div",
      { class: "pile" },
      h("span", { class: "size" }, grouped(size)),
      h("div", { class: "counters" }, ...Array.from({ length: counters }, () => h("i"))),
      h("div", { class: "choices" }, ...choices, aside && h("span", {}, aside)),
    );
  });
  return h(
    "div",
    { class: "stack" },
    ...heaps,
    heaps.length === 0 && h("p", { class: "help" }, "No counters are left."),
    !whole && h("p", { class: "help" }, "More heaps follow."),
    !match.ending && (!whole || shown.some((heap) => heap.more_moves)) && typedMove(match, play),
  );
}

/** For moves that are too many to have a button each. */
function typedMove({ heaps }: HeapMatch, play: (move: string) => void): HTMLElement {
  const sample = heaps.shown.flatMap((heap) => heap.moves).at(-1)?.move;
  const input = h("input", { placeholder: sample && `such as ${sample}`, autocomplete: "off" });
  const submit = (): void => {
    if (input.value.trim()) play(input.value.replaceAll(";", " "));
  };
  input.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
  return h(
    "div",
    { class: "typed" },
    h("label", {}, "Any other move", input),
    button({}, submit, "Move"),
  );
}
