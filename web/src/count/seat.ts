// What becomes of one seat, and which step would save it.

import { blank } from "../link";
import { together } from "../solver/questions";
import { button, type Child, fill, h, scroller } from "../ui/dom";
import type { Form } from "../ui/form";
import { card, Panel } from "../ui/panel";
import { grouped, inFull } from "../ui/text";
import { type Game, notInUse, variantOf } from "./game";

/** A name is set apart, so that one written from right to left cannot turn the sentence round. */
export function who(game: Game, seat: string | number): Child {
  const name = game.nameOf(seat);
  return name === undefined ? `Seat ${grouped(seat)}` : h("bdi", {}, name);
}

export class SeatCard {
  readonly #fate: Panel;
  readonly #rescue: Panel;
  /** On a phone the circle's seats can be too small for a finger, so they have buttons here too. */
  readonly #pad = h("div", { class: "pad" });
  readonly element: HTMLElement;

  constructor(readonly form: Form) {
    [this.#fate, this.#rescue] = [new Panel(form), new Panel(form)];
    const input = form.text({
      name: "seat",
      label: "Seat",
      options: ["when", "step-saving"],
      help: "Click a seat, or type its number.",
    });
    this.element = card(
      "fate",
      "One seat",
      input,
      this.#fate.element,
      this.#rescue.element,
      this.#pad,
    );
  }

  offer(game: Game, people: number): void {
    const buttons = Array.from({ length: people }, (_, at) => {
      const seat = String(at + game.first);
      const choose = (): void => this.form.state.set({ seat });
      return button({}, choose, h("bdi", {}, game.nameOf(seat) ?? seat));
    });
    fill(this.#pad, people > 0 && scroller("Seats to choose from", ...buttons));
  }

  ask(game: Game | undefined): void {
    const { state } = this.form;
    const [seat, fate, rescue] = [state.get("seat").trim(), this.#fate, this.#rescue];
    if (!game || seat === "") {
      fate.clear();
      rescue.clear();
      return;
    }
    const when = game.command.with({ when: seat }).report<{ turns: string[]; seats: string[] }>();
    const last = game.command.report<{ survivor: string }>();
    void fate.ask(together(when, last), ([{ turns, seats }, { survivor }]) => {
      const lines = seats.map((each, at) => {
        const outcome =
          each === survivor ? "survives" : `leaves on turn ${inFull(turns[at] ?? "")}`;
        return h("p", {}, who(game, each), " ", h("strong", {}, outcome), ".");
      });
      fill(fate.body, ...lines);
    });

    const isPlain = variantOf(state) === "step";
    const saving = game.seating.with({ "step-saving": seat }).report<{ step: string | null }>();
    // The same question has other words in another variant.
    if (rescue.element.dataset.plain !== String(isPlain)) rescue.hold();
    rescue.element.dataset.plain = String(isPlain);
    void rescue.ask(saving, ({ step }) => {
      const aside =
        !isPlain && h("p", { class: "help" }, "In the game with the same step each time:");
      if (step === null) return fill(rescue.body, aside, h("p", {}, "No step saves this seat."));
      const use = (): void => {
        const cleared = blank([...notInUse(state), "skip", "keep-first", "turn"]);
        state.set({ ...cleared, variant: "step", step });
      };
      fill(
        rescue.body,
        aside,
        h("p", {}, h("strong", {}, `Step ${inFull(step)}`), " is the least that saves it."),
        button({}, use, `${isPlain ? "Use" : "Switch to"} step ${grouped(step)}`),
      );
    });
  }
}
