import type { Command } from "../solver/questions";
import type { OtherOptions } from "../ui/declared";
import { button, h } from "../ui/dom";
import { type Field, type Form, more, setUp } from "../ui/form";
import { misereBox, ruleEditor, settingsBox } from "../ui/rule";
import { sentence } from "../ui/text";

const SAMPLES = [
  ["take:1..3", "take 1, 2 or 3"],
  ["0.77", "an octal code"],
  ["n - k for k in {1, 3, 4}", "what a heap of n may become"],
  ["n - 1; n / 2 if n % 2 == 0", "two kinds of move"],
  ["(a, n - a) for a in 1..n-1 if 2*a < n", "a split into two heaps"],
  ["n - k for k in powers(2)", "also squares, primes, fibs, divisors(n)"],
] as const;

const RULE: Field = { name: "game", label: "Rule", clears: ["moves"], words: (rule) => rule };

export function heapForm(form: Form, command: Command, others: OtherOptions): HTMLElement {
  const { state } = form;
  const { games } = command.declared;
  const names = games.map(({ name }) => h("option", { value: name }, name));
  const picker = h("select", {}, ...names, h("option", { value: "" }, "your own rule"));
  const meaning = h("p", { class: "help" });
  const game = form.labelled({ name: "named", label: "Game" }, picker, picker);
  game.append(meaning);
  picker.addEventListener("change", () => {
    if (picker.value) state.set({ game: picker.value, set: "", moves: "" });
    else form.change(RULE, SAMPLES[2][0]);
  });
  state.follow(() => {
    const named = games.find(({ name }) => name === state.get("game"));
    picker.value = named?.name ?? "";
    meaning.textContent = sentence(`A move: ${named?.description ?? "as the rule says"}`);
  });

  const samples = SAMPLES.map(([text, gloss]) => {
    const use = (): void => state.set({ game: text, set: "", moves: "" });
    return button({ class: "sample" }, use, h("code", {}, text), h("span", {}, gloss));
  });
  return setUp(
    game,
    ruleEditor(form, RULE, games),
    form.text({
      name: "heaps",
      label: "Heaps",
      options: ["heaps", "numbers", "file"],
      help: "One size or several, such as 7 5. A move changes one.",
      clears: ["moves"],
      rows: 1,
    }),
    misereBox(form),
    more("How to write a rule", false, ...samples),
    others.boxes(["moves"], ["set"], settingsBox(form)),
  );
}
