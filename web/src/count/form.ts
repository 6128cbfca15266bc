import type { Fields } from "../link";
import type { State } from "../state";
import { h } from "../ui/dom";
import { type Field, type Form, more, setUp } from "../ui/form";

const COUNTS = ["start", "first-out", "flip-every"];

/** The fields that each variant shows. The others keep their text, and do not count. */
const USES = new Map([
  ["step", ["step", ...COUNTS]],
  ["steps", ["steps", ...COUNTS]],
  ["own", ["own", "step", ...COUNTS]],
  ["counter", ["own", ...COUNTS]],
  ["across", ["start"]],
  ["zigzag", []],
]);

const inUse = (state: State): string[] => USES.get(state.get("variant") || "step") ?? [];

/** The fields that make up the game. */
export function gameFields(state: State): Fields {
  return state.pick(["people", "n", "names", "column", "variant", "reverse", ...inUse(state)]);
}

const VARIANTS = [
  ["step", "The same step each time", "Whoever says the step leaves, and the next person says 1."],
  ["steps", "A list of steps", "Each count has the next length in the list, which then repeats."],
  ["own", "The leaver’s own number", "Whoever leaves gives the length of the next count."],
  ["counter", "The counter’s own number", "Whoever says 1 gives the length of that count."],
  ["across", "Across the circle", "Each in turn removes the person opposite."],
  ["zigzag", "Zigzag along a row", "Sweeps from each end in turn remove the 1st, 3rd, 5th…"],
] as const;

export function countForm(form: Form, namesRead: HTMLElement): HTMLElement {
  const { state } = form;
  const variant = (): string => state.get("variant") || "step";
  const byName = (): boolean => state.get("people") === "names";
  const ofPeople = (field: Field): Field => ({ ...field, clears: ["turn", "seat"] });
  const ofRules = (field: Field): Field => ({ ...field, clears: ["turn"] });
  const ofVariant = (field: Field): Field => {
    return { ...ofRules(field), shownIf: () => inUse(state).includes(field.name) };
  };

  const meaning = h("p", { class: "help" });
  state.follow(() => {
    meaning.textContent = VARIANTS.find(([name]) => name === variant())?.[2] ?? "";
    namesRead.hidden = !byName();
  });
  const variants = form.select(
    ofRules({ name: "variant", label: "Variant" }),
    VARIANTS.map(([name, label]) => [name, label]),
  );
  variants.append(meaning);

  const names = form.text({
    ...ofPeople({ name: "names", label: "Names", shownIf: byName }),
    placeholder: "One per line, or paste a spreadsheet",
    rows: 7,
  });
  names.append(namesRead);

  return setUp(
    form.segments(ofPeople({ name: "people", label: "Who plays" }), [
      ["", "A number"],
      ["names", "Names"],
    ]),
    form.text({
      ...ofPeople({ name: "n", label: "People", shownIf: () => !byName() }),
      arguments: ["N"],
      help: "Any size: try 10^100.",
    }),
    names,
    variants,
    form.text({
      ...ofVariant({ name: "steps", label: "Steps" }),
      help: "Such as 2, 3, -1, where a negative count runs the other way. Or naturals, primes or composites.",
    }),
    form.text({
      ...ofVariant({ name: "own", label: "Own numbers" }),
      help: "One for each seat, such as 3, 1, 7, 2 or 1..41.",
    }),
    form.text({
      ...ofVariant({ name: "step", label: "Step" }),
      arguments: ["STEP", "--step"],
    }),
    more(
      "More options",
      ["start", "first-out", "reverse", "flip-every", "column"].some((name) => state.get(name)),
      form.text({
        ...ofVariant({ name: "start", label: "Seat that says the first 1" }),
        placeholder: "1",
      }),
      form.text(ofVariant({ name: "first-out", label: "Or seat that leaves first" })),
      form.text({
        ...ofVariant({ name: "flip-every", label: "Turn round after every" }),
        placeholder: "so many leavers",
      }),
      form.text({
        ...ofPeople({ name: "column", label: "Column with the names", shownIf: byName }),
        placeholder: "its header or number",
      }),
      form.check(ofRules({ name: "reverse", label: "Count the other way" })),
    ),
  );
}
