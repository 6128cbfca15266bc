import type { OtherOptions } from "../ui/declared";
import { type Field, type Form, setUp } from "../ui/form";
import { BY_VARIANT, inUse, variantOf } from "./game";

/** The options that this form gives in its own way. */
export const HANDLED = [...BY_VARIANT, "people", "holder", "across", "zigzag", "reverse"];

const VARIANTS = [
  ["step", "The same step each time", "Whoever says the step leaves, and the next person says 1."],
  ["steps", "A list of steps", "Each count has the next length in the list, which then repeats."],
  ["own", "The leaver’s own number", "Whoever leaves gives the length of the next count."],
  ["counter", "The counter’s own number", "Whoever says 1 gives the length of that count."],
  ["across", "Across the circle", "Each in turn removes the person opposite."],
  ["zigzag", "Zigzag along a row", "Sweeps from each end in turn remove the 1st, 3rd, 5th…"],
] as const;

export function countForm(form: Form, namesRead: HTMLElement, others: OtherOptions): HTMLElement {
  const { state } = form;
  const byName = (): boolean => state.get("people") === "names";
  const ofPeople = (field: Field): Field => ({ ...field, clears: ["turn", "seat"] });
  const ofRules = (field: Field): Field => ({ ...field, clears: ["turn"] });
  const ofVariant = (field: Field): Field => {
    return { ...ofRules(field), shownIf: () => inUse(state).includes(field.name) };
  };

  const variants = form.select(
    {
      name: "variant",
      label: "Variant",
      options: ["holder", "across", "zigzag"],
      clears: ["turn", "keep-first"],
    },
    VARIANTS.map(([name, label]) => [name, label]),
  );
  form.explain(variants, () => VARIANTS.find(([name]) => name === variantOf(state))?.[2]);

  const names = form.text({
    name: "names",
    label: "Names",
    options: ["names", "file"],
    shownIf: byName,
    clears: ["turn", "seat", "exact", ...Object.keys(others.reading)],
    placeholder: "One per line, or paste a spreadsheet",
    rows: 4,
  });
  names.append(namesRead);

  return setUp(
    form.segments(ofPeople({ name: "people", label: "Who plays", options: [], words: () => "" }), [
      ["", "A number"],
      ["names", "Names"],
    ]),
    form.text({
      ...ofPeople({ name: "n", label: "People", shownIf: () => !byName() }),
      options: ["people"],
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
    form.text(ofVariant({ name: "step", label: "Step" })),
    others.boxes(
      ["turn"],
      ["start", "first-out", "reverse", "flip-every"],
      form.text({
        ...ofVariant({ name: "start", label: "Seat that says the first 1" }),
        placeholder: "the first",
      }),
      form.text(ofVariant({ name: "first-out", label: "Or seat that leaves first" })),
      form.text({
        ...ofVariant({ name: "flip-every", label: "Turn round after every" }),
        placeholder: "so many leavers",
      }),
      form.check(ofRules({ name: "reverse", label: "Count the other way" })),
    ),
  );
}
