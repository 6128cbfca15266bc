// The circle with its controls and its commentary.

import type { Counting, Round } from "../solver/protocol";
import type { State } from "../state";
import { type Child, fill, h } from "../ui/dom";
import { grouped } from "../ui/text";
import { Circle } from "./circle";
import type { Frame } from "./frame";
import { Player } from "./player";
import { who } from "./seat";

export class Stage {
  readonly #picture = h("div");
  readonly #commentary = h("p", { class: "commentary" });
  readonly #player: Player;
  readonly element: HTMLElement;
  #circle: Circle | undefined;

  constructor(
    readonly state: State,
    onTurn: (turn: number) => void,
  ) {
    this.#player = new Player({
      show: (frame, isPlaying) => {
        this.#circle?.show(frame);
        // A screen reader could not keep up with the play.
        this.#commentary.ariaLive = isPlaying ? "off" : "polite";
        fill(this.#commentary, ...this.#comment(frame));
        onTurn(frame.turn);
      },
      rest: (turn) => state.set({ turn: String(turn) }),
    });
    this.element = h(
      "div",
      { class: "stack" },
      this.#picture,
      this.#commentary,
      this.#player.element,
    );
    state.follow(() => this.#circle?.select(Number(state.get("seat"))));
    state.closed.addEventListener("abort", () => this.stop());
  }

  load(rounds: Round[], { names, row }: Counting): void {
    const choose = (seat: number): void => this.state.set({ seat: String(seat) });
    this.#circle = new Circle(rounds, names, row, choose);
    this.#circle.select(Number(this.state.get("seat")));
    fill(this.#picture, this.#circle.element);
    this.#player.load(rounds, Number.parseInt(this.state.get("turn"), 10));
  }

  stop(): void {
    this.#player.stop();
  }

  #comment({ turn, round }: Frame): Child[] {
    const person = (seat: number): Child => {
      return who({ seat: String(seat), name: this.#circle?.names?.[seat - 1] ?? null });
    };
    if (!round) return ["Nobody has left yet."];
    const opening = h("strong", {}, `Turn ${round.turn}. `);
    if (!round.count) return [opening, person(round.leaver), " leaves without a count."];
    const begins = [opening, person(round.count.counter), " says 1"];
    if (round.turn > turn) return [...begins, "…"];
    if (round.count.length === "1") return [...begins, " and leaves."];
    return [
      ...begins,
      ". ",
      person(round.leaver),
      ` says ${grouped(round.count.length)} and leaves.`,
    ];
  }
}
