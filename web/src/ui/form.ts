// Inputs that are tied to fields of the state, and show the library's objections in place.

import { blank } from "../link";
import type { Failure, Labels } from "../solver/protocol";
import type { State } from "../state";
import { type Child, fill, h } from "./dom";
import { sentence } from "./text";

/** Long enough to let a word be finished, and short enough to feel like "as you type". */
const TYPING_PAUSE_MS = 150;

export type Choices = readonly (readonly [value: string, label: string])[];

export interface Field {
  name: string;
  label: string;
  /** The library's options that it gives, if that is not just the one of its own name. */
  options?: readonly string[];
  holdsRule?: boolean;
  /** Its value in a summary, if that is not its label and its text. */
  words?: (value: string) => string;
  help?: string;
  placeholder?: string;
  /** Fields that lose their meaning when this one changes. */
  clears?: readonly string[];
  shownIf?: () => boolean;
}

interface Slot {
  field: Field;
  element: HTMLElement;
  show(failure: Failure | undefined): void;
}

/** A place on the page that asks questions about the form's fields. */
export interface Asker {
  element: HTMLElement;
  failure: Failure | undefined;
  /** Whether it asks about more than the set-up says, so that its failure is not the set-up's. */
  isAside: boolean;
  /** Shows this in place of an answer. */
  tell(...message: Child[]): void;
  stop(): void;
  resume(): void;
}

export class Form {
  readonly askers: Asker[] = [];
  readonly #slots: Slot[] = [];

  constructor(readonly state: State) {}

  /** A line of text, or a box of `rows` lines. */
  text(field: Field & { rows?: number }): HTMLElement {
    const input = this.textInput(field, field.rows);
    return this.labelled(field, input, input);
  }

  /** The input alone. `shown` gives its text, where that is not just the field's. */
  textInput(field: Field, rows?: number, shown = (): string => this.state.get(field.name)) {
    const input = h(rows ? "textarea" : "input", {
      rows,
      placeholder: field.placeholder,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    });
    let pause: number | undefined;
    const commit = (): void => {
      if (pause === undefined) return;
      clearTimeout(pause);
      pause = undefined;
      this.change(field, input.value);
    };
    input.addEventListener("input", () => {
      clearTimeout(pause);
      pause = window.setTimeout(commit, TYPING_PAUSE_MS);
    });
    input.addEventListener("blur", commit);
    this.state.follow(() => {
      if (pause === undefined && input.value !== shown()) input.value = shown();
    });
    return input;
  }

  /** A drop-down list. An empty field means the first choice. */
  select(field: Field, choices: Choices): HTMLElement {
    const select = h("select", {}, ...choices.map(([value, text]) => h("option", { value }, text)));
    select.addEventListener("change", () => this.change(field, select.value));
    this.state.follow(() => {
      select.value = this.state.get(field.name) || (choices[0]?.[0] ?? "");
    });
    return this.labelled({ words: (value) => chosen(choices, value), ...field }, select, select);
  }

  /** Choices side by side. `fallback` gives what an empty field means. */
  segments(field: Field, choices: Choices, fallback = (): string => ""): HTMLElement {
    const radios = choices.map(([value, text]) => {
      const radio = h("input", { type: "radio", name: field.name, value });
      radio.addEventListener("change", () => this.change(field, value));
      this.state.follow(() => {
        radio.checked = (this.state.get(field.name) || fallback()) === value;
      });
      return h("label", {}, radio, h("span", {}, text));
    });
    const group = h("div", { class: "segments", role: "radiogroup" }, ...radios);
    return this.labelled({ words: (value) => chosen(choices, value), ...field }, group, group);
  }

  /** A tick box. Its field is "1" or empty. */
  check(field: Field): HTMLElement {
    const box = h("input", { type: "checkbox" });
    const error = h("p", { class: "error", "aria-live": "polite" });
    const element = h(
      "div",
      { class: "field tick" },
      h("label", { class: "check" }, box, field.label),
      error,
      field.help && h("p", { class: "help" }, field.help),
    );
    box.addEventListener("change", () => this.change(field, box.checked ? "1" : ""));
    this.state.follow(() => {
      box.checked = this.state.get(field.name) === "1";
    });
    return this.#slot({ words: () => field.label, ...field }, element, box, error);
  }

  /** `body`, which holds `control`, under its label and above its help and its errors. */
  labelled(field: Field, control: HTMLElement, body: Child, mark?: Slot["show"]): HTMLElement {
    const id = `field-${field.name}`;
    const error = h("p", { class: "error", id: `${id}-error`, "aria-live": "polite" });
    control.id = id;
    control.setAttribute("aria-labelledby", `${id}-label`);
    control.setAttribute("aria-describedby", `${id}-error${field.help ? ` ${id}-help` : ""}`);
    const element = h(
      "div",
      { class: "field" },
      h("label", { id: `${id}-label`, for: control.matches("div") ? undefined : id }, field.label),
      body,
      error,
      field.help && h("p", { class: "help", id: `${id}-help` }, field.help),
    );
    return this.#slot(field, element, control, error, mark);
  }

  /** Adds a line of help under a box, whose `text` follows the state. */
  explain(box: HTMLElement, text: () => string | undefined): void {
    const help = h("p", { class: "help" });
    box.append(help);
    this.state.follow(() => {
      help.textContent = text() ?? "";
    });
  }

  #slot(
    field: Field,
    element: HTMLElement,
    control: HTMLElement,
    error: HTMLElement,
    mark?: Slot["show"],
  ): HTMLElement {
    const show = (failure: Failure | undefined): void => {
      control.ariaInvalid = String(failure !== undefined);
      fill(
        error,
        failure && sentence(failure.message),
        failure?.help && ` ${sentence(failure.help)}`,
      );
      if (failure) element.closest("details")?.setAttribute("open", "");
      if (failure) element.closest(".set-up")?.parentElement?.classList.remove("folded");
      mark?.(failure);
    };
    this.#slots.push({ field, element, show });
    this.state.follow(() => {
      element.hidden = !isShown(field);
    });
    return element;
  }

  change(field: Field, value: string): void {
    this.state.set({ ...blank(field.clears ?? []), [field.name]: value });
  }

  /** The label of each option's box. */
  get labels(): Labels {
    const boxes = this.#slots
      .map(({ field }) => field)
      .toReversed()
      .toSorted((a, b) => +isShown(a) - +isShown(b));
    return Object.fromEntries(
      boxes.flatMap((box) => optionsOf(box).map((name) => [name, box.label])),
    );
  }

  /** What the boxes within `place` hold, in a line. */
  summary(place: HTMLElement): string {
    const filled = this.#slots.filter(({ field, element }) => {
      return place.contains(element) && isShown(field) && this.state.get(field.name) !== "";
    });
    const said = ({ field }: Slot): string => {
      const value = this.state.get(field.name);
      if (field.words) return field.words(value);
      return value.includes("\n") ? field.label : `${field.label} ${value}`;
    };
    return filled.map(said).filter(Boolean).join(" · ");
  }

  hasBoxFor(asker: Asker): boolean {
    return this.#slotFor(asker) !== undefined;
  }

  /** Shows each message once: under its box, or else in the first place that asked. */
  showFailures(): void {
    for (const slot of this.#slots) {
      slot.show(this.askers.find((asker) => this.#slotFor(asker) === slot)?.failure);
    }
    const told = new Set<Slot | string>();
    for (const asker of this.askers) {
      if (!asker.failure) continue;
      const slot = this.#slotFor(asker);
      const { message } = asker.failure;
      if (told.has(slot ?? message)) asker.tell();
      else asker.tell(slot ? pointerTo(slot, asker) : refusal(asker.failure));
      told.add(slot ?? message).add(message);
    }
  }

  /** The box at fault, which is in the asker's own card or else in the set-up. */
  #slotFor(asker: Asker): Slot | undefined {
    if (!asker.failure) return undefined;
    const { option, rule } = asker.failure;
    const shown = [
      ...this.#slots.filter((slot) => isBeside(slot, asker)),
      ...this.#slots.filter(({ element }) => !asker.isAside && element.closest(".set-up")),
    ].filter(({ field }) => isShown(field));
    if (!rule) return shown.find(({ field }) => optionsOf(field).includes(option ?? ""));
    // A fault in a rule's text is in the box that holds that text.
    const text = rule.join("").trim();
    const holders = shown.filter(({ field }) => field.holdsRule);
    const holds = ({ field }: Slot): boolean => this.state.get(field.name).includes(text);
    return holders.find(holds) ?? holders.find(({ element }) => element.closest(".set-up"));
  }
}

const chosen = (choices: Choices, value: string): string =>
  choices.find(([each]) => each === value)?.[1] ?? value;

const isShown = (field: Field): boolean => field.shownIf?.() !== false;

const optionsOf = (field: Field): readonly string[] => field.options ?? [field.name];

const isBeside = ({ element }: Slot, asker: Asker): boolean =>
  element.closest(".card") === asker.element.closest(".card");

function pointerTo(slot: Slot, asker: Asker): Child {
  return !isBeside(slot, asker) && h("span", {}, `See the message under “${slot.field.label}”.`);
}

function refusal({ message, help }: Failure): Child {
  return h("p", { class: "refusal" }, sentence(message), help && ` ${sentence(help)}`);
}

/** Seldom needed inputs, folded away unless one is in use. */
export function more(title: string, open: boolean, ...children: Child[]): HTMLElement {
  return h("details", { open }, h("summary", {}, title), h("div", { class: "stack" }, ...children));
}

export function setUp(...children: Child[]): HTMLElement {
  return h("section", { class: "card set-up stack", "aria-label": "Set-up" }, ...children);
}
