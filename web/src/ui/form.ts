// Inputs that are tied to fields of the state, and show the library's objections in place.

import type { Fields } from "../link";
import type { Failure } from "../solver/protocol";
import type { State } from "../state";
import { type Child, fill, h } from "./dom";
import { sentence } from "./text";

/** Long enough to let a word be finished, and short enough to feel like "as you type". */
const TYPING_PAUSE_MS = 150;

export type Choices = readonly (readonly [value: string, label: string])[];

export interface Field {
  name: string;
  label: string;
  /** What the library calls it in errors, if that is not `--name`. */
  arguments?: readonly string[];
  help?: string;
  placeholder?: string;
  /** Fields that lose their meaning when this one changes. */
  clears?: readonly string[];
  shownIf?: () => boolean;
}

interface Slot {
  field: Field;
  show(failure: Failure | undefined): void;
}

export class Form {
  readonly #slots: Slot[] = [];
  readonly #failures = new Map<object, Failure>();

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
    return this.labelled(field, select, select);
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
    return this.labelled(field, group, group);
  }

  /** A tick box. Its field is "1" or empty. */
  check(field: Field): HTMLElement {
    const box = h("input", { type: "checkbox" });
    const element = h("label", { class: "check" }, box, field.label);
    box.addEventListener("change", () => this.change(field, box.checked ? "1" : ""));
    this.state.follow(() => {
      box.checked = this.state.get(field.name) === "1";
      element.hidden = field.shownIf?.() === false;
    });
    return element;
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
    const show = (failure: Failure | undefined): void => {
      control.ariaInvalid = String(failure !== undefined);
      fill(
        error,
        failure && sentence(failure.message),
        failure?.help && ` ${sentence(failure.help)}`,
      );
      if (failure) element.closest("details")?.setAttribute("open", "");
      mark?.(failure);
    };
    this.#slots.push({ field, show });
    this.state.follow(() => {
      element.hidden = field.shownIf?.() === false;
    });
    return element;
  }

  change(field: Field, value: string): void {
    const cleared: Fields = Object.fromEntries((field.clears ?? []).map((name) => [name, ""]));
    this.state.set({ ...cleared, [field.name]: value });
  }

  /** Records how `asker`'s question ended. Gives the label of the field at fault, if one is. */
  report(asker: object, failure: Failure | undefined): string | undefined {
    if (failure) this.#failures.set(asker, failure);
    else this.#failures.delete(asker);
    const failures = [...this.#failures.values()];
    for (const slot of this.#slots) slot.show(failures.find((each) => blames(each, slot.field)));
    return failure && this.#slots.find((slot) => blames(failure, slot.field))?.field.label;
  }
}

function blames({ argument }: Failure, field: Field): boolean {
  const names = field.arguments ?? [`--${field.name}`];
  return argument !== undefined && names.includes(argument) && field.shownIf?.() !== false;
}

/** Seldom needed inputs, folded away unless one is in use. */
export function more(title: string, open: boolean, ...children: Child[]): HTMLElement {
  return h("details", { open }, h("summary", {}, title), h("div", { class: "stack" }, ...children));
}

export function setUp(...children: Child[]): HTMLElement {
  return h("section", { class: "card set-up stack", "aria-label": "Set-up" }, ...children);
}
