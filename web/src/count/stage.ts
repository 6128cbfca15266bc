// The circle with its controls and its commentary, in its card or on the whole screen.

import type { State } from "../state";
import { button, type Child, fill, h } from "../ui/dom";
import { grouped } from "../ui/text";
import { Circle, type Seating } from "./circle";
import { type Frame, lapsOf } from "./frame";
import type { Game } from "./game";
import { Player } from "./player";
import { who } from "./seat";

export class Stage {
  readonly #picture = h("div", { class: "floor" });
  readonly #key = h("p", { class: "help key" }, "Beside each seat is its own number.");
  readonly #commentary = h("p", { class: "commentary" });
  readonly #projector = button({}, () => this.#project(!this.#isProjected), "Full screen");
  readonly #player: Player;
  readonly element: HTMLElement;
  #shown: { game: Game; seating: Seating; circle: Circle } | undefined;

  constructor(
    readonly state: State,
    secret: HTMLElement,
    onTurn: (turn: number, isOver: boolean) => void,
  ) {
    this.#player = new Player({
      show: (frame, isPlaying) => {
        this.#shown?.circle.show(frame);
        // A screen reader could not keep up with the play.
        this.#commentary.ariaLive = isPlaying ? "off" : "polite";
        fill(this.#commentary, ...this.#comment(frame));
        onTurn(frame.turn, frame.turn + 1 === this.#shown?.seating.rounds.length);
      },
      rest: (turn) => state.set({ turn: String(turn) }),
    });
    const actions = h("div", { class: "actions" }, this.#projector, secret);
    const parts = [this.#picture, this.#key, this.#commentary, this.#player.element, actions];
    this.element = h("div", { class: "stack theatre" }, ...parts);
    secret.addEventListener("change", () => this.#isSecret && this.#player.rewind());
    state.follow(() => this.#select());

    const signal = state.closed;
    const leave = (): unknown => this.#isProjected && this.#project(false);
    addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  load(game: Game, seating: Seating): void {
    this.#draw(game, seating);
    this.#key.hidden = !seating.own;
    const turn = Number.parseInt(this.state.get("turn"), 10);
    this.#player.load(seating.rounds, Number.isNaN(turn) && this.#isSecret ? 0 : turn);
  }

  stop(): void {
    this.#player.stop();
  }

  get #isSecret(): boolean {
    return this.state.get("secret") === "1";
  }

  get #isProjected(): boolean {
    return this.element.classList.contains("projected");
  }

  #draw(game: Game, seating: Seating): void {
    const choose = (place: number): void =>
      this.state.set({ seat: String(place - 1 + game.first) });
    const circle = new Circle(seating, this.#isProjected, choose);
    this.#shown = { game, seating, circle };
    fill(this.#picture, circle.element);
    if (this.#isProjected) circle.frameEverything();
    this.#select();
  }

  #select(): void {
    const seat = Number.parseInt(this.state.get("seat"), 10);
    this.#shown?.circle.select(seat + 1 - this.#shown.game.first);
  }

  /** The class fills the window, which is all that a browser without full screen can do. */
  #project(on: boolean): void {
    this.element.classList.toggle("projected", on);
    this.#projector.textContent = on ? "Leave full screen" : "Full screen";
    if (on) this.element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    if (this.#shown) this.#draw(this.#shown.game, this.#shown.seating);
    if (on && this.#player.isOver) this.#player.rewind();
    else this.#player.redraw();
  }

  #comment({ turn, round }: Frame): Child[] {
    if (!round || !this.#shown) return ["Nobody has left yet."];
    const { game, seating } = this.#shown;
    const person = (place: number): Child => who(game, place - 1 + game.first);
    const opening = h("strong", {}, `Turn ${round.turn}. `);
    if (!round.count) return [opening, person(round.leaver), " leaves without a count."];
    const laps = lapsOf(seating.rounds, round);
    const times = laps === 1n ? "once" : laps === 2n ? "twice" : `${grouped(String(laps))} times`;
    const gone = laps > 0n && `. The count goes right round ${times}`;
    const begins = [opening, person(round.count.counter), " says 1", gone];
    if (round.turn > turn) return [...begins, "…"];
    if (round.count.length === "1") return [...begins, " and leaves."];
    const said = ` says ${grouped(round.count.length)} and leaves.`;
    return [...begins, ". ", person(round.leaver), said];
  }
}
