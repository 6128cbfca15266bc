// The games that the view offers: the library's named ones, and rules that show the language.

import type { NamedGame } from "../solver/protocol";
import type { State } from "../state";
import { button, h } from "../ui/dom";
import { sentence } from "../ui/text";

interface Sample {
  title: string;
  description: string;
  rule: string;
  position: string;
  set?: string;
}

/** Where each named game opens. */
const STARTS: Record<string, Pick<Sample, "position" | "set">> = {
  wythoff: { position: "4 7" },
  euclid: { position: "7 12" },
  "fibonacci-nim": { position: "12" },
  staircase: { position: "[1, 2, 3, 2]" },
  moore: { position: "[3, 5, 6]", set: "K=2" },
  chomp: { position: "[5, 3]" },
};

const EXAMPLES: Sample[] = [
  {
    title: "two heaps",
    description: "take any amount from one of them",
    rule: "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b",
    position: "5 8",
  },
  {
    title: "a king",
    description: "step left, up or both, toward the corner",
    rule: "(x, y) -> (x-1, y); (x, y-1); (x-1, y-1)",
    position: "6 7",
  },
  {
    title: "up to half",
    description: "take at least one, and at most half",
    rule: "n -> n-k for k in 1..n/2",
    position: "12",
  },
  {
    title: "chocolate",
    description: "break a bar in two, and play on with both pieces",
    rule: "(w, h) -> split((a, h), (w-a, h)) for a in 2..w-2; split((w, a), (w, h-a)) for a in 2..h-2",
    position: "4 6",
  },
  {
    title: "points",
    description: "take the next one, two or three numbers, and score them",
    rule: "(i=0) -> i+k gain sum(v[i:i+k]) for k in 1..3 if i+k <= len(v)",
    position: "0",
    set: "v=[1, 2, 3, 7, 4, 1, 5]",
  },
];

export function gallery(state: State, named: NamedGame[]): HTMLElement {
  const games = named.map(({ name, description }): Sample => {
    return { title: name, description, rule: name, position: "3 5", ...STARTS[name] };
  });
  const samples = [...games, ...EXAMPLES];
  const meaning = h("p", { class: "help" });
  const buttons = samples.map(({ title, rule, position, set = "" }) => {
    const use = (): void => state.set({ rule, position, set, where: "", claim: "", moves: "" });
    return button({}, use, title);
  });
  state.follow(() => {
    const chosen = samples.findIndex(({ rule }) => rule === state.get("rule"));
    for (const [at, each] of buttons.entries()) each.ariaPressed = String(at === chosen);
    meaning.textContent = sentence(`A move: ${samples[chosen]?.description ?? "as the rule says"}`);
  });
  const group = h("div", { class: "gallery", role: "group", "aria-label": "Games" }, ...buttons);
  return h("div", { class: "field" }, group, meaning);
}
