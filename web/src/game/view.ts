// Any game that a rule can state: who wins, the grid, the pattern, a claim, and a game to play.

import type { Basis, Match, Move, Pattern, Winner } from "../solver/protocol";
import { Command, settings } from "../solver/questions";
import { OtherOptions, questionCard } from "../ui/declared";
import { button, type Child, fill, h } from "../ui/dom";
import { showExplanation } from "../ui/explanation";
import { type Form, setUp } from "../ui/form";
import { choices, type MoveButton, matchCard, startNote } from "../ui/match";
import { card, Panel } from "../ui/panel";
import { badge, misereBox, ruleEditor, settingsBox, showPattern } from "../ui/rule";
import { inFull, sentence, signed, WINNERS } from "../ui/text";
import type { Built, View } from "../view";
import { gallery } from "./gallery";
import { type Grid, showGrid } from "./grid";

const GAME = new Command("game");

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { moves: 24, cells: 64 * 64 };
const USUAL_SIDE = "15";

/** The options that this view gives in its own way, and those for files, which it has none of. */
const HANDLED = ["rule", "set", "misere", "column", "counted", "comma", "lines"];

/** The questions that are about a region, and those about the whole game. */
const OF_REGION = ["table", "losing", "count-lost", "count-won", "sum-lost"];
const OF_GAME = ["pattern", "claim"];

/** A part is a number or a list of them. */
type Position = (string | string[])[];

interface Solution {
  winner: Winner;
  basis: Basis;
  grundy?: string | null;
  margin?: string | null;
  best_moves: (Position | { position: string; to: Position[] })[];
  more_moves: boolean;
}

/** What the library answers where the position's box holds a region. */
type Tabled = { values: unknown[] };

interface Claim {
  verdict: "proved" | "unrefuted" | "false";
  reason: string;
  counterexample: Position | null;
}

interface Board {
  words: string;
  moves: Move[];
  more_moves: boolean;
}

export const gameView: View = {
  name: "game",
  title: "Any game",
  lead: "Write down the moves of a game for two. Which positions are lost, and can that be proved?",
  example: { rule: "wythoff", position: "4 7" },
  build,
};

function build(form: Form): Built {
  const { state } = form;
  const panel = (): Panel => new Panel(form);
  // The position may be fine where the rule fails on others, such as past the end of a list.
  const aside = (): Panel => new Panel(form, true);
  const [answer, grid, pattern, claim, why] = [panel(), aside(), aside(), aside(), panel()];
  const others = new OtherOptions(form, GAME, HANDLED);
  const { games } = GAME.declared;
  const inputs = setUp(
    gallery(state, games),
    ruleEditor(
      form,
      { name: "rule", label: "Rule", clears: ["moves"], words: (rule) => rule },
      games,
    ),
    form.text({
      name: "position",
      label: "Position",
      options: ["values"],
      help: "A number or a [list] for each part before the arrow.",
      clears: ["moves"],
    }),
    settingsBox(form),
    misereBox(form),
    others.boxes(["moves"], []),
  );
  const side = form.text({ name: "grid", label: "Up to", placeholder: USUAL_SIDE });
  const guess = ruleEditor(form, {
    name: "claim",
    label: "The lost positions are those where",
    placeholder: "a == b",
  });
  const region = form.text({
    name: "region",
    label: "Region",
    options: ["values"],
    help: "A range for each part, such as 0..20 0..20 or [0..5]*3.",
    shownIf: () => OF_REGION.includes(state.get("ask")),
  });

  const game = (): Command => {
    return GAME.with({
      ...others.values,
      ...state.pick(["rule", "misere"]),
      set: settings(state.get("set")),
    });
  };
  const position = (): Command => game().with({ values: state.get("position").trim() });
  const subjectOf = (question: string): Command | undefined => {
    if (!OF_REGION.includes(question)) return OF_GAME.includes(question) ? game() : position();
    const values = state.get("region").trim();
    return values ? game().with({ values }) : undefined;
  };

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Who wins", answer.element, startNote(form)),
    card("values", "Won and lost positions", grid.element, side),
    card("pattern", "Pattern", pattern.element),
    card("claim", "Your own claim", guess, claim.element),
    matchCard<Board>(form, {
      game: position,
      room: ROOM.moves,
      draw: board,
      reword: bracketed,
      sample: ({ moves }) => moves.at(-1),
    }),
    card("why", "Why", why.element),
    questionCard(form, GAME, subjectOf, region),
  );

  const pick = (position: string): void => state.set({ position, moves: "" });
  state.follow(() => {
    const solved = position().report<Solution | Tabled>(ROOM.moves + 1);
    void answer.ask(solved, (found) => {
      fill(answer.body, ...("winner" in found ? solution(found) : []));
    });
    const slice = position().with({ grid: state.get("grid") || USUAL_SIDE });
    void grid.ask(slice.report<Grid>(ROOM.cells), (found) => {
      const hadFocus = grid.body.contains(document.activeElement);
      const scrolled = grid.body.querySelector(".scroller")?.scrollLeft ?? 0;
      fill(grid.body, ...showGrid(found, pick));
      grid.body.querySelector(".scroller")?.scrollTo(scrolled, 0);
      if (hadFocus) grid.body.querySelector<HTMLElement>("button[tabindex='0']")?.focus();
    });
    const sought = game().with({ pattern: "1" }).report<Pattern>();
    void pattern.ask(sought, (found) => fill(pattern.body, ...showPattern(found)));
    void why.ask(position().explain(), (reasons) => showExplanation(why.body, reasons));
    if (state.get("claim").trim() === "") return claim.clear();
    const claimed = game().with(state.pick(["claim"]));
    void claim.ask(claimed.report<Claim>(), (found) => fill(claim.body, ...verdict(found, pick)));
  });
  return { inputs, results };
}

const written = (position: Position): string =>
  position.map((part) => (typeof part === "string" ? part : `[${part.join(",")}]`)).join(" ");

/** Positions as a rule writes them, since `3 5` would read as 35. Other words stay as they are. */
function bracketed(words: string): string {
  if (!/^[\d[\], +]+$/.test(words)) return words;
  const tuple = (parts: string): string => `(${parts.replaceAll(" ", ", ")})`;
  return words.replace(/[^ +]+(?: [^ +]+)+/g, tuple);
}

function solution({ winner, basis, grundy, margin, best_moves, more_moves }: Solution): Child[] {
  const moves = best_moves.slice(0, ROOM.moves).map((move) => {
    const left = ("to" in move ? move.to : [move]).map(written).join(" + ");
    return h("li", {}, "to" in move && `${move.position}: `, bracketed(left));
  });
  const more = more_moves || moves.length < best_moves.length;
  return [
    h("p", { class: "headline" }, WINNERS[winner]),
    h(
      "p",
      {},
      badge(basis),
      grundy && ` The Grundy value is ${inFull(grundy)}.`,
      margin && ` The first player’s margin is ${signed(margin)}.`,
    ),
    moves.length > 0 &&
      h("p", { class: "help" }, more ? "Some best moves leave:" : "The best moves leave:"),
    moves.length > 0 && h("ul", { class: "chips" }, ...moves),
  ];
}

function board({ words, moves, more_moves }: Board, { hint }: Match<Board>, to: MoveButton): Child {
  return h(
    "div",
    { class: "pile" },
    h("span", { class: "size" }, words),
    choices(
      moves.map((move) => ({ ...move, words: bracketed(move.words) })),
      more_moves,
      hint?.move,
      to,
    ),
  );
}

const VERDICTS = { proved: "Proved", unrefuted: "Not refuted, and not proved", false: "False" };

function verdict(claim: Claim, pick: (position: string) => void): Child[] {
  const { verdict, reason, counterexample } = claim;
  const example = counterexample && written(counterexample);
  return [
    h("p", {}, h("span", { class: `badge ${verdict}` }, VERDICTS[verdict]), " ", sentence(reason)),
    example && button({}, () => pick(example), `Look at ${bracketed(example)}`),
  ];
}
