// The people in their seats. It is drawn once for a game, and each frame only changes its marks.

import { type Child, fill, svg } from "../ui/dom";
import type { Frame, Round } from "./frame";

/** Half the picture's width. The centre is at 0, 0. */
const HALF = 300;
/** How far a level name may reach into the margin of the card. */
const MARGIN = 18;
/** Seats with a smaller radius have no room for a number. */
const SMALLEST_NUMBERED = 8;
/** More names than this run outward like spokes. */
const MOST_LEVEL_NAMES = 14;
const MOST_NAMES = 120;

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export interface Seating {
  rounds: Round[];
  names: string[] | undefined;
  own: string[] | undefined;
  /** The number of the first seat. */
  first: number;
  isRow: boolean;
}

export class Circle {
  readonly element: SVGSVGElement;
  readonly #seats: SVGGElement[];
  readonly #voices = svg("g", { class: "voices", "aria-hidden": "true" });
  readonly #centre = svg("g", { class: "centre", "aria-hidden": "true" });
  readonly #radius: number;
  readonly #seatRadius: number;
  /** The angle between neighbours. A row is bent into an arch, open at the bottom. */
  readonly #pitch: number;

  /** With `isWhole` no name is cut short, and `frameEverything` then makes room for them. */
  constructor(
    readonly seating: Seating,
    readonly isWhole: boolean,
    choose: (place: number) => void,
  ) {
    const { rounds, names, own, isRow } = seating;
    const people = rounds.length;
    const labels = isWhole || people <= MOST_NAMES ? names : undefined;
    this.#radius = labels ? (people > MOST_LEVEL_NAMES ? 175 : 190) : own ? 225 : 266;
    this.#pitch = ((isRow ? 1.6 : 2) * Math.PI) / (isRow ? Math.max(people - 1, 1) : people);
    this.#seatRadius = Math.min(labels ? 25 : 27, 0.44 * this.#pitch * this.#radius);
    this.#seats = rounds.map((_, index) => this.#seat(index + 1, labels?.[index], choose));
    const attributes = {
      class: "circle",
      viewBox: `${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}`,
      role: "group",
      "aria-label": "Seats. Arrow keys move between them.",
    };
    this.element = svg("svg", attributes, this.#centre, this.#voices, ...this.#seats);
  }

  /** Fits the picture to what it holds. It must be on the page. */
  frameEverything(): void {
    const { x, y, width, height } = this.element.getBBox();
    const [across, down] = [Math.max(-x, x + width) + MARGIN, Math.max(-y, y + height) + MARGIN];
    this.element.setAttribute("viewBox", `${-across} ${-down} ${2 * across} ${2 * down}`);
  }

  show({ turn, round, said }: Frame): void {
    const people = this.seating.rounds.length;
    const isOver = turn === people - 1;
    const speakers = new Set(isOver ? [] : said.map(({ seat }) => seat));
    for (const { turn: own, leaver } of this.seating.rounds) {
      const marks = this.#seats[leaver - 1]?.classList;
      marks?.toggle("gone", own <= turn);
      marks?.toggle("leaving", !isOver && own === turn && own === round?.turn);
      marks?.toggle("speaking", speakers.has(leaver));
      marks?.toggle("survivor", isOver && own === people);
    }
    const size = Math.max(11, Math.min(20, this.#seatRadius * 1.1));
    // A number is left out where it would run into its neighbour's.
    const room = this.#pitch * (this.#radius - this.#seatRadius - size);
    const voices = said.filter(({ number }, index) => {
      return number.length * size * 0.6 < room || (index === said.length - 1 && number.length < 4);
    });
    fill(
      this.#voices,
      ...(isOver ? [] : voices).map(({ seat, number }) => {
        const [x, y] = this.#place(seat, this.#radius - this.#seatRadius - size * 0.9);
        return svg("text", { x, y, "font-size": size }, number);
      }),
    );
    const survivor = this.seating.rounds[people - 1]?.leaver ?? 1;
    if (isOver)
      this.#caption("survivor", this.seating.names?.[survivor - 1] ?? this.#number(survivor));
    else this.#caption("still in", String(people - turn));
  }

  /** Marks the chosen seat, which is also where the Tab key enters the circle. */
  select(chosen: number): void {
    this.#seats.forEach((seat, index) => {
      seat.setAttribute("aria-pressed", String(index + 1 === chosen));
      seat.tabIndex = index + 1 === (this.#seats[chosen - 1] ? chosen : 1) ? 0 : -1;
    });
  }

  #caption(small: string, large: string): void {
    const room = 1.25 * this.#radius;
    const usual = large.length <= 4 ? this.#radius * 0.42 : 38;
    const size = Math.max(this.isWhole ? 0 : 20, Math.min(usual, room / widthOf(large, 1)));
    fill(
      this.#centre,
      svg(
        "text",
        { class: "large", y: -12, "font-size": size },
        this.#fitted(large, size, room + 1),
      ),
      svg("text", { y: size * 0.5 + 8, "font-size": 22 }, small),
    );
  }

  #number(place: number): string {
    return String(place - 1 + this.seating.first);
  }

  #angle(seat: number): number {
    return (seat - 1) * this.#pitch - (this.seating.isRow ? 0.8 * Math.PI : 0);
  }

  #place(seat: number, radius: number): [number, number] {
    return [radius * Math.sin(this.#angle(seat)), -radius * Math.cos(this.#angle(seat))];
  }

  #seat(seat: number, label: string | undefined, choose: (seat: number) => void): SVGGElement {
    const [x, y] = this.#place(seat, this.#radius);
    const r = this.#seatRadius;
    const [name, number] = [this.seating.names?.[seat - 1], this.#number(seat)];
    const own = this.seating.own?.[seat - 1];
    const element = svg(
      "g",
      { class: "seat", role: "button" },
      svg("title", {}, name === undefined ? `Seat ${number}` : `Seat ${number}, ${name}`),
      svg("path", { class: "reach", d: this.#reach(seat) }),
      svg("circle", { class: "halo", cx: x, cy: y, r: r + 4 }),
      svg("circle", { class: "disc", cx: x, cy: y, r }),
      r >= SMALLEST_NUMBERED && svg("text", { x, y, "font-size": r * 1.02 }, number),
      (label ?? own) !== undefined && this.#label(seat, label ?? "", own),
    );
    element.addEventListener("click", () => choose(seat));
    element.addEventListener("keydown", (event) => {
      const step = KEY_STEPS[event.key];
      if (step) this.#seats.at((seat - 1 + step) % this.#seats.length)?.focus();
      else if (event.key === "Enter" || event.key === " ") choose(seat);
      else return;
      event.preventDefault();
    });
    return element;
  }

  /** The slice of the ring in which a tap means this seat. */
  #reach(seat: number): string {
    const half = Math.min(0.5, 0.3 / this.#pitch);
    const [inner, outer] = [this.#radius - 70, this.#radius + 34];
    const corners = [
      [-half, inner],
      [-half, outer],
      [half, outer],
      [half, inner],
    ] as const;
    return `M${corners.map(([along, radius]) => this.#place(seat + along, radius)).join("L")}Z`;
  }

  /** As much of `text` as fits `width`. */
  #fitted(text: string, size: number, width: number): string {
    if (this.isWhole || widthOf(text, size) <= width) return text;
    // What tells two equal names apart is kept.
    const [, name = "", seat = ""] = /^(.*?)(?: \(seat (\d+)\))?$/s.exec(text) ?? [];
    const [characters, tail] = [[...name].slice(0, 60), seat && ` ${seat}`];
    if (widthOf(name + tail, size) <= width) return name + tail;
    while (characters.length > 1 && widthOf(`${characters.join("")}…${tail}`, size) > width) {
      characters.pop();
    }
    return `${characters.join("").trimEnd()}…${tail}`;
  }

  #label(seat: number, name: string, own: string | undefined): SVGTextElement {
    const from = this.#radius + this.#seatRadius + 9;
    const size = Math.min(
      this.seating.rounds.length > MOST_LEVEL_NAMES ? 19 : 24,
      this.#pitch * from * 0.85,
    );
    const [x, y] = this.#place(seat, from);
    const words = (width: number): Child[] => {
      const room = width - widthOf(own ? `${own} ` : "", size);
      return [
        own && svg("tspan", { class: "own" }, own),
        own && " ",
        this.#fitted(name, size, room),
      ];
    };
    const anchor = x < -1 ? "end" : "start";
    const attributes = { class: "name", x, y, "font-size": size, "text-anchor": anchor };
    if (this.seating.rounds.length > MOST_LEVEL_NAMES) {
      const degrees = (this.#angle(seat) * 180) / Math.PI + (x < -1 ? 90 : -90);
      const transform = `rotate(${degrees} ${x} ${y})`;
      return svg("text", { ...attributes, transform }, ...words(HALF - from));
    }
    if (Math.abs(x) > 20) {
      const level = { ...attributes, y: y * (1 + size / 3 / from) };
      return svg("text", level, ...words(HALF + MARGIN - Math.abs(x)));
    }
    const middle = { ...attributes, y: y + Math.sign(y) * size * 0.6, "text-anchor": "middle" };
    return svg("text", middle, ...words(150));
  }
}

const ruler = document.createElement("canvas").getContext("2d");

function widthOf(text: string, size: number): number {
  const MEASURED_AT = 100;
  if (!ruler) return 0.6 * size * text.length;
  ruler.font = `600 ${MEASURED_AT}px ${getComputedStyle(document.body).fontFamily}`;
  return (ruler.measureText(text).width * size) / MEASURED_AT;
}
