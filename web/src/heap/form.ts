import { ask } from "../solver/client";
import type { Failure, NamedGame } from "../solver/protocol";
import { button, fill, h } from "../ui/dom";
import { type Field, type Form, more, setUp } from "../ui/form";
import { sentence } from "../ui/text";

/** The fields that make up the game, without its heaps. */
export const GAME = ["game", "set", "misere"];

const SAMPLES = [
  ["take:1..3", "take 1, 2 or 3"],
  ["0.77", "an octal code"],
  ["n - k for k in {1, 3, 4}", "what a heap of n may become"],
  ["n - 1; n / 2 if n % 2 == 0", "two kinds of move"],
  ["(a, n - a) for a in 1..n-1 if 2*a < n", "a split into two heaps"],
  ["n - k for k in powers(2)", "also squares, primes, fibs, divisors(n)"],
] as const;

const RULE: Field = { name: "game", label: "Rule", arguments: ["GAME", "take"], clears: ["moves"] };

export function heapForm(form: Form): HTMLElement {
  const { state } = form;
  let games: NamedGame[] = [];
  const named = (): NamedGame | undefined => games.find(({ name }) => name === state.get("game"));

  const rule = form.textInput(RULE, 1, () => {
    // A name that is being typed stays as it is, since it may be the start of a rule.
    const typed = document.querySelector<HTMLTextAreaElement>("#field-game:focus")?.value;
    return (typed !== state.get("game") && named()?.definition) || state.get("game");
  });
  const picker = h("select");
  const meaning = h("p", { class: "help" });
  const game = form.labelled({ name: "named", label: "Game" }, picker, picker);
  game.append(meaning);
  picker.addEventListener("change", () => {
    if (picker.value) state.set({ game: picker.value, set: "", moves: "" });
    else form.change(RULE, SAMPLES[2][0]);
  });
  state.follow(() => {
    picker.value = named()?.name ?? "";
    meaning.textContent = sentence(`A move: ${named()?.description ?? "as the rule says"}`);
  });
  void ask("heap.games", {}, state.closed, () => {}).then((reply) => {
    games = reply && "answer" in reply ? reply.answer : [];
    const options = games.map(({ name }) => h("option", { value: name }, name));
    fill(picker, ...options, h("option", { value: "" }, "your own rule"));
    state.set({});
  });

  const samples = SAMPLES.map(([text, gloss]) => {
    const use = (): void => state.set({ game: text, set: "", moves: "" });
    return button({ class: "sample" }, use, h("code", {}, text), h("span", {}, gloss));
  });
  return setUp(
    game,
    ruleEditor(form, rule),
    form.text({
      name: "heaps",
      label: "Heaps",
      arguments: ["HEAP", "N"],
      help: "One size or several, such as 7 5. A move changes one.",
      clears: ["moves"],
    }),
    form.check({ name: "misere", label: "Misère: who cannot move wins", clears: ["moves"] }),
    more("How to write a rule", false, ...samples),
    more(
      "More options",
      state.get("set") !== "",
      form.text({
        name: "set",
        label: "Values for names in the rule",
        placeholder: "L=3; R=14",
        clears: ["moves"],
      }),
    ),
  );
}

/** Behind the box lies an unseen copy of its text, which sets its height and underlines a fault. */
function ruleEditor(form: Form, input: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  const copy = h("div", { "aria-hidden": "true" });
  let fault: Failure["rule"];
  const draw = (): void => {
    if (fault?.join("") !== input.value) fill(copy, input.value, " ");
    else fill(copy, fault[0], h("mark", {}, fault[1] || " "), fault[2], " ");
  };
  input.addEventListener("input", draw);
  form.state.follow(draw);
  return form.labelled(RULE, input, h("div", { class: "rule" }, copy, input), (failure) => {
    fault = failure?.rule;
    draw();
  });
}
