// Ring and row: who wins, every opening under every opponent, and a game to play.

import { ask } from "../solver/client";
import type { Openings, PickSolution, Winner } from "../solver/protocol";
import type { State, View } from "../state";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import { Form } from "../ui/form";
import { matchCard } from "../ui/match";
import { card, Panel } from "../ui/panel";
import { grouped, signed } from "../ui/text";
import { pickBoard } from "./board";
import { GAME, OPPONENTS, pickForm } from "./form";

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { "most-listed": "200" };

const HEADLINES: Record<Winner, string> = {
  first: "First player",
  second: "Second player",
  draw: "A draw",
};
const OUTCOMES: Record<Winner, string> = { first: "win", second: "loss", draw: "draw" };

export const pickView: View = {
  name: "pick",
  title: "Ring and row",
  lead: "Two players take numbers in turn until none is left. The higher score wins. Where should you open?",
  example: { shape: "ring", values: "4 10 5 2 9 8 1 7" },
  build,
};

function build(state: State): ReturnType<View["build"]> {
  const form = new Form(state);
  const panel = (): Panel => new Panel(form);
  const [answer, openings, why, picture] = [panel(), panel(), panel(), panel()];
  const inputs = pickForm(form, async () => {
    const reply = await ask("pick.values", state.pick(["values"]), state.closed, () => {});
    return reply && "answer" in reply ? reply.answer : undefined;
  });

  state.follow(() => {
    const fields = state.pick(GAME);
    void answer.ask("pick.solve", fields, (solved) => fill(answer.body, ...solution(solved)));
    void openings.ask("pick.openings", { ...fields, opponent: "", ...ROOM }, (all) => {
      fill(openings.body, ...table(all));
    });
    void why.ask("pick.explain", fields, (reasons) => showExplanation(why.body, reasons));
    void picture.ask("pick.draw", fields, (source) => {
      showPicture(picture.body, source, "The openings, and who takes what in a best game");
    });
  });

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Who wins", answer.element),
    matchCard(form, "pick.play", { fields: GAME, room: ROOM }, pickBoard),
    card("openings", "Every opening", openings.element),
    card("why", "Why", why.element),
    card("drawing", "A best game", picture.element),
  );
  return { form: inputs, results };
}

function solution(solved: PickSolution): Child[] {
  const { winner, first, second, best_seat, winning_openings, openings } = solved;
  return [
    h("p", { class: "headline" }, HEADLINES[winner]),
    h(
      "p",
      {},
      `Winning openings: ${grouped(winning_openings)} of ${grouped(openings)}. `,
      `Opening at seat ${best_seat}, the first player scores ${first} to ${second}.`,
    ),
  ];
}

function table({ openings, whole }: Openings): Child[] {
  const header = ["Seat", "Number", ...OPPONENTS.map(([, label]) => label)];
  const rows = openings.map(({ seat, value, ...outcomes }) => {
    const cells = OPPONENTS.map(([opponent]) => {
      const { margin, winner } = outcomes[opponent];
      const outcome = `${OUTCOMES[winner]} ${signed(margin)}`;
      return h("td", {}, h("span", { class: `outcome ${winner}` }, outcome));
    });
    return h("tr", {}, h("th", { scope: "row" }, String(seat)), h("td", {}, value), ...cells);
  });
  const head = h(
    "thead",
    {},
    h("tr", {}, ...header.map((title) => h("th", { scope: "col" }, title))),
  );
  return [
    scroller("Openings", h("table", {}, head, h("tbody", {}, ...rows))),
    h(
      "p",
      { class: "help" },
      "The first player’s result and margin against each opponent.",
      !whole && ` Only the first ${openings.length} are listed.`,
    ),
  ];
}
