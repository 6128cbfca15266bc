// The numbers of a game in play, as a ring or a row of buttons.

import type { PickMatch } from "../solver/protocol";
import { button, type Child, h } from "../ui/dom";

/** A ring with more numbers than this, or longer ones, is cut open and shown as a row. */
const MOST_ROUND = { seats: 20, digits: 4 };

export function pickBoard(
  { board, history, hint }: PickMatch,
  play: (move: string) => void,
): Child {
  const { seats, ring } = board;
  const takers = new Map(history.map(({ move, yours }) => [move, yours]));
  const isRound =
    ring &&
    seats.length <= MOST_ROUND.seats &&
    seats.every(({ value }) => value.length <= MOST_ROUND.digits);

  const tiles = seats.map(({ value, scores, legal }, index) => {
    const seat = String(index + 1);
    const yours = takers.get(seat);
    const taker = yours === undefined ? undefined : yours ? "you" : "solver";
    const marks = [
      legal && "move",
      yours !== undefined && (yours ? "yours" : "solvers"),
      hint?.move === seat && "hinted",
      !scores && "blank",
    ];
    const attributes = {
      class: ["tile", ...marks.filter(Boolean)].join(" "),
      disabled: !legal,
      "aria-label": `Seat ${seat}: ${value}${taker ? `, taken by ${yours ? "you" : "the solver"}` : ""}`,
    };
    const tile = button(
      attributes,
      () => play(seat),
      h("b", {}, value),
      h("small", {}, taker ?? `seat ${seat}`),
    );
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
