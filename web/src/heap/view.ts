// Heap games: who wins, a game to play, the table with its plot, and the pattern.

import type { Basis, HeapTable, Pattern, Solution } from "../solver/protocol";
import type { State, View } from "../state";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import { Form } from "../ui/form";
import { matchCard } from "../ui/match";
import { card, Panel } from "../ui/panel";
import { grouped, inFull, sentence } from "../ui/text";
import { heapBoard } from "./board";
import { GAME, heapForm } from "./form";

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { "most-moves": "24", "most-heaps": "20", "most-listed": "1000" };

const BASES: Record<Basis, string> = {
  computed: "Computed",
  proved: "Proved",
  conjectured: "Conjectured, not proved",
  none: "No pattern found",
};

export const heapView: View = {
  name: "heap",
  title: "Heap games",
  lead: "Two players take turns to make a heap smaller. Whoever cannot move loses. Who wins, and how?",
  example: { game: "divisor", heaps: "12", table: "47", limit: "2000" },
  build,
};

function build(state: State): ReturnType<View["build"]> {
  const form = new Form(state);
  const panel = (): Panel => new Panel(form);
  const [answer, pattern, table, plot, why] = [panel(), panel(), panel(), panel(), panel()];
  const inputs = heapForm(form);
  const reach = form.text({
    name: "table",
    label: "Up to heap",
    arguments: ["--table", "--losing"],
  });
  const limit = form.text({
    name: "limit",
    label: "Search as far as heap",
    placeholder: "millions",
  });

  state.follow(() => {
    const position = { ...state.pick([...GAME, "heaps"]), ...ROOM };
    const range = { ...state.pick([...GAME, "table"]), ...ROOM };
    void answer.ask("heap.solve", position, (solved) => fill(answer.body, ...solution(solved)));
    void table.ask("heap.table", range, (values) => fill(table.body, ...grid(values)));
    void pattern.ask("heap.pattern", state.pick([...GAME, "limit"]), (found) => {
      fill(pattern.body, ...describe(found));
    });
    void why.ask("heap.explain", position, (reasons) => showExplanation(why.body, reasons));
    void plot.ask("heap.draw", range, (source) => {
      showPicture(plot.body, source, "A plot of the table");
    });
  });

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Who wins", answer.element),
    matchCard(form, "heap.play", { fields: [...GAME, "heaps"], room: ROOM }, heapBoard),
    card("pattern", "Pattern", pattern.element, limit),
    card("values", "Table and plot", reach, table.element, plot.element),
    card("why", "Why", why.element),
  );
  return { form: inputs, results };
}

const badge = (basis: Basis): HTMLElement => h("span", { class: `badge ${basis}` }, BASES[basis]);

function solution({ first_wins, grundy, basis, winning_moves, more_moves }: Solution): Child[] {
  const moves = winning_moves.map(({ from, to }) =>
    h("li", {}, `${grouped(from)} → ${to.map(inFull).join(" + ") || 0}`),
  );
  return [
    h("p", { class: "headline" }, first_wins ? "First player" : "Second player"),
    h("p", {}, badge(basis), grundy !== null && ` The Grundy value is ${inFull(grundy)}.`),
    moves.length > 0 &&
      h("p", { class: "help" }, more_moves ? "Some winning moves:" : "Winning moves:"),
    moves.length > 0 && h("ul", { class: "chips" }, ...moves),
  ];
}

function describe({ basis, description, reason }: Pattern): Child[] {
  return [
    h("p", { class: "finding" }, badge(basis), " ", sentence(description)),
    h("p", {}, reason),
  ];
}

function grid({ cells, whole }: HeapTable): Child[] {
  const hasValues = cells.some(({ value }) => value !== null);
  const items = cells.map(({ value, loses }, heap) => {
    const entry = value === null ? (loses ? "L" : "W") : String(value);
    return h("div", { class: loses && "loses" }, h("dt", {}, String(heap)), h("dd", {}, entry));
  });
  const key = hasValues
    ? "Each heap above its Grundy value. At 0, the player to move loses."
    : "Each heap above W if the player to move wins, or L if they lose.";
  return [
    scroller("Table", h("dl", { class: "grid" }, ...items)),
    h(
      "p",
      { class: "help" },
      key,
      !whole && ` Only the first ${grouped(cells.length)} are listed.`,
    ),
  ];
}
