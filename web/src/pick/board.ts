// The numbers of a game in play, as a ring or a row of buttons.

import type { Match } from "../solver/protocol";
import { type Child, h } from "../ui/dom";
import type { MoveButton } from "../ui/match";

export interface Seats {
  ring: boolean;
  seats: { value: string; scores: boolean; legal: boolean }[];
  yours: string;
  solvers: string;
}

/** A ring with more numbers than this, or longer ones, is cut open and shown as a row. */
const MOST_ROUND = { seats: 20, seatsOnAPhone: 14, digits: 4 };

const isNarrow = (): boolean => matchMedia("(max-width: 44rem)").matches;

export function pickBoard(board: Seats, { history, hint }: Match<Seats>, to: MoveButton): Child {
  const { seats, ring } = board;
  const takers = new Map(history.map(({ move, yours }) => [move, yours]));
  const isRound =
    ring &&
    seats.length <= (isNarrow() ? MOST_ROUND.seatsOnAPhone : MOST_ROUND.seats) &&
    seats.every(({ value }) => value.length <= MOST_ROUND.digits);

  const tiles = seats.map(({ value, scores, legal }, index) => {
    const seat = String(index + 1);
    const yours = takers.get(seat);
    const taker = yours === undefined ? undefined : yours ? "you" : "solver";
    const marks = [
      legal && "move",
      yours !== undefined && (yours ? "yours" : "solvers"),
      hint?.move.move === seat && "hinted",
      !scores && "blank",
    ];
    const attributes = {
      class: ["tile", ...marks.filter(Boolean)].join(" "),
      disabled: !legal,
      "aria-label": `Seat ${seat}: ${value}${taker ? `, taken by ${yours ? "you" : "the solver"}` : ""}`,
    };
    const tile = to(seat, attributes, h("b", {}, value), h("small", {}, taker ?? `seat ${seat}`));
    tile.style.setProperty("--angle", `${index / seats.length}turn`);
    tile.style.setProperty("--digits", String(value.length));
    return tile;
  });

  const score = h(
    "p",
    { class: "score" },
    h("span", { class: "yours" }, h("b", {}, board.yours), " you"),
    " ",
    h("span", { class: "solvers" }, h("b", {}, board.solvers), " solver"),
  );
  const layout = h("div", { class: isRound ? "ring" : "strip" }, ...tiles, score);
  layout.style.setProperty("--seats", String(seats.length));
  const cut = ring && !isRound && h("p", { class: "help" }, "The last seat touches the first.");
  return h("div", { class: "stack" }, layout, cut);
}
