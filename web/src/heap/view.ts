// Heap games: who wins, a game to play, the table with its plot, and the pattern.

import type { Basis, Pattern } from "../solver/protocol";
import { Command, settings, together } from "../solver/questions";
import { OtherOptions, questionCard } from "../ui/declared";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import type { Form } from "../ui/form";
import { matchCard, startNote } from "../ui/match";
import { Numbers } from "../ui/numbers";
import { card, Panel } from "../ui/panel";
import { badge, showPattern } from "../ui/rule";
import { grouped, inFull } from "../ui/text";
import type { Built, View } from "../view";
import { type Heaps, heapBoard } from "./board";
import { heapForm } from "./form";

const HEAP = new Command("heap");
const DIVISOR = new Command("divisor");

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { moves: 24, heaps: 1000 };

/** The questions that are about the heaps. The others are about the game. */
const OF_HEAPS = ["each", "count-moves", "count-lost", "count-won"];

interface Solution {
  first_wins: boolean;
  grundy?: string | null;
  basis: Basis;
  winning_moves: { heap: string; to: string[] }[];
  more_moves: boolean;
}

export const heapView: View = {
  name: "heap",
  title: "Heap games",
  lead: "Two players take turns to make a heap smaller. Whoever cannot move loses. Who wins, and how?",
  example: { game: "divisor", heaps: "12", table: "47", limit: "2000" },
  build,
};

function build(form: Form): Built {
  const { state } = form;
  const panel = (): Panel => new Panel(form);
  const [answer, pattern, table, plot, why] = [panel(), panel(), panel(), panel(), panel()];
  const others = new OtherOptions(form, HEAP, ["game", "set", "misere", "limit", "max-moves"]);
  const heaps = new Numbers(state, "heaps", HEAP, others);
  const inputs = heapForm(form, HEAP, others);
  const reach = form.text({ name: "table", label: "Up to heap", options: ["table", "losing"] });
  const limit = form.text({
    name: "limit",
    label: "Search as far as heap",
    placeholder: "millions",
  });

  const game = (): Command => {
    return HEAP.with({
      ...others.values,
      ...state.pick(["game", "misere"]),
      set: settings(state.get("set")),
    });
  };
  const position = (): Command => game().with(heaps.options());
  // The divisor game has a command of its own, whose moves are the amounts to subtract.
  const byAmounts = (): Command => {
    const known = DIVISOR.declared.options.map(({ name }) => name);
    const shared = Object.entries(game().options).filter(([name]) => known.includes(name));
    return DIVISOR.with({ ...Object.fromEntries(shared), ...heaps.options("numbers") });
  };

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Who wins", answer.element, startNote(form)),
    matchCard<Heaps>(form, {
      game: () => (state.get("game") === "divisor" ? byAmounts() : position()),
      room: ROOM.moves,
      draw: heapBoard,
      sample: ({ shown }) => shown.flatMap(({ moves }) => moves).at(-1),
    }),
    card("pattern", "Pattern", pattern.element, limit),
    card("values", "Table and plot", reach, table.element, plot.element),
    card("why", "Why", why.element),
    questionCard(form, HEAP, (question) => (OF_HEAPS.includes(question) ? position() : game())),
  );

  state.follow(() => {
    const sizes = HEAP.with(heaps.options()).numbers("heaps", ROOM.heaps);
    void answer.ask(together(position().report<Solution>(ROOM.heaps), sizes), (solved) => {
      fill(answer.body, ...solution(...solved));
    });
    const last = state.get("table") || "0";
    const tabled = game().with(state.get("misere") === "1" ? { losing: last } : { table: last });
    const listed = together(
      tabled.report<Tabled>(ROOM.heaps),
      HEAP.with({ table: last }).numbers("table", 1),
    );
    void table.ask(listed, ([found, [last]]) => fill(table.body, ...grid(found, Number(last))));
    void plot.ask(tabled.draw(), (source) => showPicture(plot.body, source, "A plot of the table"));
    const sought = game().with({ pattern: "1", ...state.pick(["limit"]) });
    void pattern.ask(sought.report<Pattern>(), (found) =>
      fill(pattern.body, ...showPattern(found)),
    );
    void why.ask(position().explain(), (reasons) => showExplanation(why.body, reasons));
  });
  return { inputs, results, shared: () => heaps.shared };
}

function solution(solved: Solution, sizes: string[]): Child[] {
  const { first_wins, grundy, basis, winning_moves } = solved;
  const moves = winning_moves.slice(0, ROOM.moves).map(({ heap, to }) => {
    const from = sizes[Number(heap) - 1];
    const place = from && sizes.indexOf(from) + 1 < Number(heap) && ` (heap ${heap})`;
    return h("li", {}, `${from ?? `heap ${heap}`} → ${to.join(" + ") || 0}`, place);
  });
  const more = solved.more_moves || moves.length < winning_moves.length;
  return [
    h("p", { class: "headline" }, first_wins ? "First player" : "Second player"),
    h("p", {}, badge(basis), grundy && ` The Grundy value is ${inFull(grundy)}.`),
    moves.length > 0 && h("p", { class: "help" }, more ? "Some winning moves:" : "Winning moves:"),
    moves.length > 0 && h("ul", { class: "chips" }, ...moves),
  ];
}

/** Misère play has no values, and lists the lost heaps. */
type Tabled = { values?: string[]; heaps?: string[] };

function grid({ values, heaps }: Tabled, last: number): Child[] {
  const lost = new Set(heaps);
  const items = Array.from({ length: Math.min(last + 1, ROOM.heaps) }, (_, at) => {
    const [heap, value] = [String(at), values?.[at]];
    const loses = value === "0" || lost.has(heap);
    const entry = value ?? (loses ? "L" : "W");
    return h("div", { class: loses && "loses" }, h("dt", {}, heap), h("dd", {}, entry));
  });
  const key = values
    ? "Each heap above its Grundy value. At 0, the player to move loses."
    : "Each heap above W if the player to move wins, or L if they lose.";
  const rest = last >= ROOM.heaps && ` Only the first ${grouped(ROOM.heaps)} are listed.`;
  return [
    scroller("Table", h("dl", { class: "grid" }, ...items)),
    h("p", { class: "help" }, key, rest),
  ];
}
