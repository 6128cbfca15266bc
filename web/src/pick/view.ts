// Ring and row: who wins, every opening under every opponent, and a game to play.

import type { Winner } from "../solver/protocol";
import { Command, together } from "../solver/questions";
import { OtherOptions, questionCard } from "../ui/declared";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import type { Form } from "../ui/form";
import { matchCard, startNote } from "../ui/match";
import { Numbers } from "../ui/numbers";
import { card, Panel } from "../ui/panel";
import { grouped, signed, WINNERS } from "../ui/text";
import type { Built, View } from "../view";
import { pickBoard, type Seats } from "./board";
import { OPPONENTS, pickForm } from "./form";

const RING = new Command("ring");

/** How many numbers the page has room for, and how many it will shuffle or look through. */
const ROOM = { shown: 200, read: 100_000 };

interface Solution {
  winning_openings: string;
  first: string;
  second: string;
}

const OUTCOMES: Record<Winner, string> = { first: "win", second: "loss", draw: "draw" };

export const pickView: View = {
  name: "pick",
  title: "Ring and row",
  lead: "Two players take numbers in turn until none is left. The higher score wins. Where should you open?",
  example: { shape: "ring", values: "4 10 5 2 9 8 1 7" },
  build,
};

function build(form: Form): Built {
  const { state } = form;
  const panel = (): Panel => new Panel(form);
  const [answer, openings, why, picture] = [panel(), panel(), panel(), panel()];
  const others = new OtherOptions(form, RING, ["score", "opponent"]);
  const numbers = new Numbers(state, "values", RING, others);
  const isRow = (): boolean => state.get("shape") === "row";
  const game = (): Command => {
    const options = {
      ...others.values,
      ...numbers.options(),
      ...state.pick(["score", "opponent"]),
    };
    return new Command(isRow() ? "row" : "ring", options);
  };
  const inputs = pickForm(form, others, async () => {
    const read = await numbers.read(ROOM.read + 1);
    return read && read.length <= ROOM.read ? read : undefined;
  });

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Who wins", answer.element, startNote(form)),
    matchCard<Seats>(form, { game, room: ROOM.shown, draw: pickBoard }),
    card("openings", "Every opening", openings.element),
    card("why", "Why", why.element),
    card("drawing", "A best game", picture.element),
    questionCard(form, RING, game),
  );

  state.follow(() => {
    const own = game()
      .with({ openings: "1" })
      .columns<Openings>(ROOM.read + 1);
    void answer.ask(together(game().report<Solution>(), own), (solved) => {
      fill(answer.body, ...solution(...solved));
    });
    const margins = OPPONENTS.map(([opponent]) => {
      const method = opponent === "perfect" ? state.get("method") : "";
      return game()
        .with({ opponent, method, openings: "1" })
        .columns<Openings>(ROOM.shown + 1);
    });
    void openings.ask(together(...margins), (all) => fill(openings.body, ...table(all)));
    void why.ask(game().explain(), (reasons) => showExplanation(why.body, reasons));
    void picture.ask(game().draw(), (source) => {
      showPicture(picture.body, source, "The openings, and who takes what in a best game");
    });
  });
  return { inputs, results, shared: () => numbers.shared };
}

const winnerBy = (margin: bigint): Winner =>
  margin > 0n ? "first" : margin < 0n ? "second" : "draw";

type Openings = { seat: string[]; number: string[]; margin: string[] };

function solution(
  { first, second, winning_openings }: Solution,
  { seat, margin }: Openings,
): Child[] {
  const best = BigInt(first) - BigInt(second);
  const where = seat[margin.indexOf(String(best))];
  const all = seat.length > ROOM.read ? "" : ` of ${grouped(seat.length)}`;
  return [
    h("p", { class: "headline" }, WINNERS[winnerBy(best)]),
    h(
      "p",
      {},
      `Winning openings: ${grouped(winning_openings)}${all}. `,
      where ? `Opening at seat ${where}` : "With the best opening",
      `, the first player scores ${first} to ${second}.`,
    ),
  ];
}

function table(byOpponent: Openings[]): Child[] {
  const { seat: seats = [], number: values = [] } = byOpponent[0] ?? {};
  const header = ["Seat", "Number", ...OPPONENTS.map(([, label]) => label)];
  const rows = seats.slice(0, ROOM.shown).map((seat, at) => {
    const cells = byOpponent.map(({ margin: margins }) => {
      const margin = margins[at] ?? "0";
      const winner = winnerBy(BigInt(margin));
      const outcome = `${OUTCOMES[winner]} ${signed(margin)}`;
      return h("td", {}, h("span", { class: `outcome ${winner}` }, outcome));
    });
    return h("tr", {}, h("th", { scope: "row" }, seat), h("td", {}, values[at]), ...cells);
  });
  const head = h(
    "thead",
    {},
    h("tr", {}, ...header.map((title) => h("th", { scope: "col" }, title))),
  );
  const rest = seats.length > ROOM.shown && ` Only the first ${ROOM.shown} are listed.`;
  return [
    scroller("Openings", h("table", {}, head, h("tbody", {}, ...rows))),
    h("p", { class: "help" }, "The first player’s result and margin against each opponent.", rest),
  ];
}
