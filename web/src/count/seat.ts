// What becomes of one seat, and which step would save it.

import type { Person } from "../solver/protocol";
import { button, type Child, fill, h } from "../ui/dom";
import type { Form } from "../ui/form";
import { card, Panel } from "../ui/panel";
import { grouped, inFull } from "../ui/text";
import { gameFields } from "./form";

/** A name is set apart, so that one written from right to left cannot turn the sentence round. */
export function who({ seat, name }: Person): Child {
  return name === null ? `Seat ${grouped(seat)}` : h("bdi", {}, name);
}

export function seatCard(form: Form): HTMLElement {
  const { state } = form;
  const [fate, rescue] = [new Panel(form), new Panel(form)];
  const input = form.text({
    name: "seat",
    label: "Seat",
    arguments: ["--when", "--step-saving"],
    help: "Click a seat, or type its number.",
  });
  state.follow(() => {
    if (state.get("seat").trim() === "") {
      fate.clear();
      rescue.clear();
      return;
    }
    const fields = { ...gameFields(state), seat: state.get("seat") };
    void fate.ask("count.when", fields, ({ person, turn, survives }) => {
      const outcome = survives ? "survives" : `leaves on turn ${inFull(turn)}`;
      fill(fate.body, h("p", {}, who(person), " ", h("strong", {}, outcome), "."));
    });
    void rescue.ask("count.saving", fields, ({ step }) => {
      if (step === null) return fill(rescue.body, h("p", {}, "No step saves this seat."));
      const use = (): void => {
        const unused = { start: "", "first-out": "", "flip-every": "" };
        state.set({ ...unused, ...gameFields(state), variant: "step", step, turn: "" });
      };
      fill(
        rescue.body,
        h("p", {}, h("strong", {}, `Step ${inFull(step)}`), " is the least that saves it."),
        button({}, use, `Use step ${grouped(step)}`),
      );
    });
  });
  return card("fate", "One seat", input, fate.element, rescue.element);
}
