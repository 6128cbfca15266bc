// Boxes and questions that come from a command's declared options, so that the page has them all.

import type { Fields } from "../link";
import type { Declared, Options } from "../solver/protocol";
import type { Command } from "../solver/questions";
import { fill, h, scroller } from "./dom";
import { showExplanation } from "./explanation";
import { type Field, type Form, more } from "./form";
import { card, Panel } from "./panel";
import { sentence } from "./text";

const MOST_BYTES_OF_TEXT = 20_000;

/** A page has no files, and one thread. */
const NOT_HERE = ["encoding", "sheet", "threads"];

/** These bear on every question, whatever role their family gives them. */
const GENERAL = ["method", "conjecture"];

const offered = (command: Command): Declared[] =>
  command.declared.options.filter(({ kind, name }) => kind !== "file" && !NOT_HERE.includes(name));

function box(form: Form, option: Declared, field: Partial<Field> = {}): HTMLElement {
  const { name, label, help, kind, choices } = option;
  const whole = { name, label, help: sentence(help), options: [name], ...field };
  if (kind === "switch") return form.check(whole);
  if (kind === "text") return form.text(whole);
  const named = choices.filter((choice) => choice !== "auto").map((it) => [it, it] as const);
  return form.select(whole, [["", "automatic"], ...named]);
}

/** The options of the set-up that a view has no box of its own for. */
export class OtherOptions {
  readonly #options: Declared[];

  /** `handled` names those that the view gives in its own way. */
  constructor(
    readonly form: Form,
    command: Command,
    handled: readonly string[],
  ) {
    const isGeneral = ({ name, role }: Declared): boolean =>
      ["setup", "input", "limit"].includes(role) || GENERAL.includes(name);
    this.#options = offered(command).filter((it) => isGeneral(it) && !handled.includes(it.name));
  }

  get values(): Fields {
    return this.#fields(({ role }) => role !== "input");
  }

  /** The values of those that say how pasted numbers are read. */
  get reading(): Fields {
    return this.#fields(({ role }) => role === "input");
  }

  #fields(isWanted: (option: Declared) => boolean): Fields {
    return this.form.state.pick(this.#options.filter(isWanted).map(({ name }) => name));
  }

  /** Their boxes, folded away after the view's own, which are those of the fields in `own`. */
  boxes(
    clears: readonly string[],
    own: readonly string[],
    ...ownBoxes: HTMLElement[]
  ): HTMLElement {
    const values = Object.values({ ...this.values, ...this.reading, ...this.form.state.pick(own) });
    const boxes = this.#options.map((option) => {
      return box(this.form, option, { clears: option.role === "limit" ? [] : clears });
    });
    return more("More options", values.some(Boolean), ...ownBoxes, ...boxes);
  }
}

/**
 * Any question that the command has. `game` gives the set-up and the position that go with a
 * question, or nothing while there are none.
 */
export function questionCard(
  form: Form,
  command: Command,
  game: (question: string) => Command | undefined,
  ...ownBoxes: HTMLElement[]
): HTMLElement {
  const { state } = form;
  const [answer, why] = [new Panel(form), new Panel(form)];
  const questions = offered(command).filter(
    ({ name, role }) => role === "question" && name !== "list",
  );
  const details = offered(command).filter(({ name, role }) => {
    return role === "modifier" && !GENERAL.includes(name);
  });
  const asked = (): Declared | undefined => questions.find(({ name }) => name === state.get("ask"));

  const picker = form.select({ name: "ask", label: "Question", options: [] }, [
    ["", "Choose one"],
    ...questions.map(({ name, label }) => [name, label] as const),
  ]);
  form.explain(picker, () => {
    const question = asked();
    return question && sentence(question.help);
  });
  const fieldOf = (name: string): string => `ask-${name}`;
  const boxIf = (option: Declared, shownIf: () => boolean, help?: string): HTMLElement =>
    box(form, option, { name: fieldOf(option.name), shownIf, help });
  const boxes = [
    ...questions
      .filter(({ kind }) => kind !== "switch")
      .map((option) => boxIf(option, () => asked() === option)),
    ...details.map((option) => boxIf(option, () => asked() !== undefined, sentence(option.help))),
  ];

  state.follow(() => {
    const question = asked();
    const value = question?.kind === "switch" ? "1" : state.get(fieldOf(question?.name ?? ""));
    const setUp = question && value.trim() !== "" && game(question.name);
    if (!question || !setUp) {
      answer.clear();
      why.clear();
      return;
    }
    const given: Options = Object.fromEntries(
      details.map(({ name }) => [name, state.get(fieldOf(name))]),
    );
    const whole = setUp.with({ ...given, [question.name]: value });
    void answer.ask(whole.text(MOST_BYTES_OF_TEXT), ({ text, whole }) => {
      fill(answer.body, scroller("Answer", h("pre", {}, text, !whole && "…")));
    });
    void why.ask(whole.explain(), (reasons) => showExplanation(why.body, reasons));
  });
  const inputs = h("div", { class: "boxes" }, picker, ...ownBoxes, ...boxes);
  return card("why other", "Another question", inputs, answer.element, why.element);
}
