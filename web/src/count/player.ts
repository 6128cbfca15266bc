// Play, pause, step, speed and the scrubber.

import { button, enable, fill, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { type Frame, frameAfter, framesWithin, type Round } from "./frame";

const BEAT_MS = 330;
/** A long count is hurried, so that it takes no longer than this. */
const LONGEST_COUNT_MS = 2500;
const PAUSE_AFTER_COUNT_MS = 600;
const STILL_TURN_MS = 1500;
const SPEEDS = [0.5, 1, 2, 4, 16];

type Shot = [frame: Frame, milliseconds: number];

interface Audience {
  show(frame: Frame, isPlaying: boolean): void;
  /** The user, or the end of the game, has left it at this turn. */
  rest(turn: number): void;
}

export class Player {
  readonly #play = button({ class: "primary round" }, () => this.#toggle());
  readonly #back = this.#stepButton("One turn back", "back", -1);
  readonly #forward = this.#stepButton("One turn on", "forward", 1);
  readonly #scrubber = h("input", { type: "range", min: 0, "aria-label": "Turn" });
  readonly #speed = h(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => h("option", { value: speed, selected: speed === 1 }, `${speed}×`)),
  );
  readonly element = h(
    "div",
    { class: "transport" },
    ...[this.#back, this.#play, this.#forward, this.#scrubber, this.#speed],
  );
  #rounds: Round[] = [];
  #frame: Frame = { turn: 0, round: undefined, said: [] };
  /** What is left of the count on show, from which play goes on after a pause. */
  #later: Shot[] = [];
  #timer: number | undefined;

  constructor(readonly audience: Audience) {
    this.#scrubber.addEventListener("input", () => this.#go(this.#scrubber.valueAsNumber));
    this.#scrubber.addEventListener("change", () => audience.rest(this.#turn));
  }

  /** Takes a new game, and stands at `turn`, or at the end if there is no such turn. */
  load(rounds: Round[], turn: number): void {
    this.#rounds = rounds;
    this.#scrubber.max = String(this.#last);
    this.#go(Number.isInteger(turn) ? turn : this.#last);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  rewind(): void {
    this.#restAt(0);
  }

  redraw(): void {
    this.#show(this.#frame);
  }

  get isOver(): boolean {
    return this.#turn >= this.#last;
  }

  get #turn(): number {
    return this.#frame.turn;
  }

  get #last(): number {
    return this.#rounds.length - 1;
  }

  #stepButton(label: string, picture: "back" | "forward", turns: number): HTMLButtonElement {
    const step = (): void => this.#restAt(this.#turn + turns);
    return button({ class: "round", "aria-label": label }, step, icon(picture));
  }

  #go(turn: number): void {
    this.stop();
    this.#later = [];
    this.#show(frameAfter(this.#rounds, Math.max(0, Math.min(turn, this.#last))));
  }

  #restAt(turn: number): void {
    this.#go(turn);
    this.audience.rest(this.#turn);
  }

  #toggle(): void {
    if (this.#timer === undefined) {
      const start = this.isOver ? frameAfter(this.#rounds, 0) : this.#frame;
      this.#run([[start, BEAT_MS], ...this.#later]);
    } else {
      this.stop();
      this.redraw();
      this.audience.rest(this.#turn);
    }
  }

  /** Shows each frame for its time, and then goes on to the next count. */
  #run([shot, ...later]: Shot[]): void {
    if (!shot) {
      this.#run(this.#nextCount());
    } else if (shot[0].turn === this.#last) {
      this.#restAt(this.#last);
    } else {
      this.#later = later;
      this.#timer = window.setTimeout(() => this.#run(later), shot[1] / Number(this.#speed.value));
      this.#show(shot[0]);
    }
  }

  #nextCount(): Shot[] {
    const end = frameAfter(this.#rounds, this.#turn + 1);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [[end, STILL_TURN_MS]];
    const frames = framesWithin(this.#rounds, this.#turn);
    const beat = Math.min(BEAT_MS, LONGEST_COUNT_MS / frames.length);
    return [...frames.map((frame): Shot => [frame, beat]), [end, PAUSE_AFTER_COUNT_MS]];
  }

  #show(frame: Frame): void {
    const isPlaying = this.#timer !== undefined;
    const label = isPlaying ? "Pause" : "Play";
    this.#frame = frame;
    this.#scrubber.valueAsNumber = frame.turn;
    // Replacing the icon under a pressed mouse button would lose the click.
    if (this.#play.ariaLabel !== label) fill(this.#play, icon(isPlaying ? "pause" : "play"));
    this.#play.ariaLabel = label;
    enable(this.#back, frame.turn > 0);
    enable(this.#forward, frame.turn < this.#last);
    this.audience.show(frame, isPlaying);
  }
}
