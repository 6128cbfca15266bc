import type { OtherOptions } from "../ui/declared";
import { button, h } from "../ui/dom";
import { type Field, type Form, setUp } from "../ui/form";

export const OPPONENTS = [
  ["perfect", "Perfect", "The second player always makes a best move."],
  ["greedy", "Greedy", "The second player takes the end that is worth more."],
  ["cooperative", "Cooperative", "The second player helps the first: is there any chance to win?"],
] as const;

const NEW_NUMBERS = { count: 8, largest: 20 };

const randomBelow = (bound: number): number => Math.floor(Math.random() * bound);

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomBelow(left.length), 1));
}

/** `values` gives the numbers as the library read them, since the text may hold ranges. */
export function pickForm(
  form: Form,
  others: OtherOptions,
  values: () => Promise<string[] | undefined>,
): HTMLElement {
  const { state } = form;
  const field = (name: string, label: string): Field => ({ name, label, clears: ["moves"] });
  const numbers = { ...field("values", "Numbers"), options: ["values", "file"] };
  const shuffle = async (): Promise<void> => {
    const read = await values();
    if (read) form.change(numbers, shuffled(read).join(" "));
  };
  const deal = async (): Promise<void> => {
    const length = (await values())?.length ?? NEW_NUMBERS.count;
    const dealt = Array.from({ length }, () => 1 + randomBelow(NEW_NUMBERS.largest));
    form.change(numbers, dealt.join(" "));
  };

  const opponent = form.select(
    { ...field("opponent", "Opponent"), clears: ["moves", "second"] },
    OPPONENTS.map(([name, label]) => [name, label]),
  );
  form.explain(opponent, () => {
    return OPPONENTS.find(([name]) => name === (state.get("opponent") || "perfect"))?.[2];
  });
  const shape = form.segments(
    field("shape", "Shape"),
    [
      ["ring", "Ring"],
      ["row", "Row"],
    ],
    () => "ring",
  );
  const isRow = (): boolean => state.get("shape") === "row";
  form.explain(shape, () => {
    return isRow()
      ? "Each move takes either end."
      : "Open anywhere. Every later number must touch one that is taken.";
  });

  return setUp(
    shape,
    form.text({ ...numbers, rows: 2 }),
    h("div", { class: "actions" }, button({}, shuffle, "Shuffle"), button({}, deal, "New numbers")),
    form.segments(
      { ...field("score", "Score"), help: "A point for each odd number, or the sum of all." },
      [
        ["odd", "Odd numbers"],
        ["sum", "Sum"],
      ],
      () => (isRow() ? "sum" : "odd"),
    ),
    opponent,
    others.boxes(["moves"], []),
  );
}
