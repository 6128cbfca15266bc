// What the two views with rules share: the rule's box, and how a pattern is shown.

import type { Basis, Failure, NamedGame, Pattern } from "../solver/protocol";
import { type Child, fill, h } from "./dom";
import type { Field, Form } from "./form";
import { sentence } from "./text";

const BASES: Record<Basis, string> = {
  computed: "Computed",
  proved: "Proved",
  conjectured: "Conjectured, not proved",
  none: "No pattern found",
};

export const badge = (basis: Basis): HTMLElement =>
  h("span", { class: `badge ${basis}` }, BASES[basis]);

export function showPattern({ basis, description, reason, formula }: Pattern): Child[] {
  return [
    h("p", { class: "finding" }, badge(basis), " ", sentence(description)),
    formula && h("p", {}, "Lost exactly where ", h("code", {}, formula)),
    reason && h("p", {}, sentence(reason)),
  ];
}

/**
 * A box for text in the rule language. It shows a named game as its rule. Behind it lies an unseen
 * copy of its text, which sets its height and underlines a fault.
 */
export function ruleEditor(form: Form, field: Field, games: NamedGame[] = []): HTMLElement {
  const input = form.textInput(field, 1, () => {
    const text = form.state.get(field.name);
    // A name that is being typed stays as it is, since it may be the start of a rule.
    const typed = document.querySelector<HTMLTextAreaElement>(`#field-${field.name}:focus`)?.value;
    const named = typed === text ? undefined : games.find(({ name }) => name === text);
    return named?.definition ?? named?.rule ?? text;
  });
  const copy = h("div", { "aria-hidden": "true" });
  let fault: Failure["rule"];
  const draw = (): void => {
    const text = input.value;
    const start = fault ? text.indexOf(fault.join("")) : -1;
    if (fault && start >= 0) {
      const [before, wrong] = [text.slice(0, start) + fault[0], fault[1]];
      fill(copy, before, h("mark", {}, wrong || " "), text.slice((before + wrong).length), " ");
    } else {
      fill(copy, text, " ");
    }
  };
  input.addEventListener("input", draw);
  form.state.follow(draw);
  const body = h("div", { class: "rule" }, copy, input);
  return form.labelled({ ...field, holdsRule: true }, input, body, (failure) => {
    fault = failure?.rule;
    draw();
  });
}

export const settingsBox = (form: Form): HTMLElement =>
  form.text({
    name: "set",
    label: "Values for names in the rule",
    placeholder: "L=3; R=14",
    clears: ["moves"],
    holdsRule: true,
  });

export const misereBox = (form: Form): HTMLElement =>
  form.check({ name: "misere", label: "Misère: who cannot move wins", clears: ["moves"] });
