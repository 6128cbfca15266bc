// A game against the solver. The moves so far are a field, and the library replays them each time.

import type { Match, Move } from "../solver/protocol";
import type { Command } from "../solver/questions";
import { type Attributes, button, type Child, enable, fill, h } from "./dom";
import type { Form } from "./form";
import { card, Panel } from "./panel";
import { sentence, typeset } from "./text";

/** Makes the button for a move. */
export type MoveButton = (
  move: string,
  attributes: Attributes,
  ...children: Child[]
) => HTMLElement;

export interface Playing<Board> {
  /** The set-up and the starting position. */
  game(): Command;
  /** The most items in any list of the board. */
  room: number;
  draw(board: Board, match: Match<Board>, moveButton: MoveButton): Child;
  /** A move's words as this view shows them. */
  reword?(words: string): string;
  /** A move to show as an example, if moves can be typed. */
  sample?(board: Board): Move | undefined;
}

export function matchCard<Board>(form: Form, playing: Playing<Board>): HTMLElement {
  const { state } = form;
  const panel = new Panel(form);
  const position = h("div", { class: "position" });
  const news = h("div", { class: "news", "aria-live": "polite", tabindex: -1 });
  const advice = h("div", { "aria-live": "polite" });
  const log = h("ol", { class: "log", "aria-label": "Moves so far" });
  let history: Move[] = [];
  /** The position that a hint was asked for. */
  let hinted: string | undefined;
  let refocus = false;

  const game = (): Command => playing.game().with(state.pick(["second"]));
  const here = (): string => JSON.stringify([game(), state.get("moves")]);
  const replay = (moves: string[]): void => {
    refocus = position.contains(document.activeElement) || advice.contains(document.activeElement);
    hinted = undefined;
    state.set({ moves: moves.join(";") });
  };
  const made = (): string[] => history.map(({ move }) => move);
  const play = (move: string): void => replay([...made(), move]);
  const moveButton: MoveButton = (move, attributes, ...children) => {
    // The second click of a double click would land on a button of the next position.
    return button(attributes, ({ detail }) => detail < 2 && play(move), ...children);
  };
  const typed = new TypedMove(play);
  const lastOfYours = (): number => history.findLastIndex(({ yours }) => yours);
  const askForHint = (): void => {
    hinted = here();
    refresh();
  };
  const hint = button({}, askForHint, "Hint");
  const undo = button({}, () => replay(made().slice(0, Math.max(lastOfYours(), 0))), "Undo");
  const restart = button({}, () => replay([]), "Start again");
  for (const action of [hint, undo, restart]) enable(action, false);
  const second = form.check({
    name: "second",
    label: "The solver opens",
    clears: ["moves"],
    // Only the perfect opponent can open. A box that is ticked stays, so that it can be unticked.
    shownIf: () => ["", "perfect"].includes(state.get("opponent")) || state.get("second") === "1",
  });
  const actions = h("div", { class: "actions" }, hint, undo, restart, second);

  const reworded = (move: Move): Move => ({
    ...move,
    words: playing.reword?.(move.words) ?? move.words,
  });
  const show = (match: Match<Board>): void => {
    const { board } = match;
    actions.hidden = !board;
    fill(advice, match.hint && adviceOn(match.hint, reworded(match.hint.move), moveButton));
    if (!board) {
      fill(panel.body, h("p", { class: "crowd" }, "These are too many to play with."));
      return;
    }
    history = match.history.map(reworded);
    if (!position.isConnected) fill(panel.body, news, position, typed.element, log);
    fill(position, playing.draw(board, match, moveButton));
    const sample = match.ending ? undefined : playing.sample?.(board);
    typed.show(sample && reworded(sample));
    fill(news, headline({ ...match, history }));
    typed.object(match.objection);
    fill(log, ...history.map(entry));
    enable(hint, !match.ending);
    enable(undo, lastOfYours() >= 0);
    enable(restart, lastOfYours() >= 0);
    if (refocus)
      (position.querySelector<HTMLElement>(".move") ?? news).focus({ preventScroll: true });
    refocus = false;
  };
  const refresh = (): void => {
    if (hinted !== here()) fill(advice);
    const moves = state
      .get("moves")
      .split(";")
      .filter((move) => move.trim() !== "");
    void panel.ask(game().play<Board>(moves, hinted === here(), playing.room), show);
  };
  state.follow(refresh);
  return card("match", "Play against the solver", panel.element, actions, advice);
}

/** A button for each of these moves. */
export function choices(
  moves: Move[],
  more: boolean,
  hinted: Move | undefined,
  to: MoveButton,
): Child {
  const buttons = moves.map(({ move, words }) => {
    return to(move, { class: move === hinted?.move ? "move hinted" : "move" }, typeset(words));
  });
  const aside = more ? "…" : moves.length === 0 && "no move";
  return h("div", { class: "choices" }, ...buttons, aside && h("span", {}, aside));
}

/** Whether a move has been made, or the solver is to open. */
export const isInPlay = ({ state }: Form): boolean =>
  state.get("moves") !== "" || state.get("second") !== "";

/** Says, once moves are made, that an answer is about the position before them. */
export function startNote(form: Form): HTMLElement {
  const note = h("p", { class: "help" }, "This is about the start, not the game in play.");
  form.state.follow(() => {
    note.hidden = !isInPlay(form);
  });
  return note;
}

/** The box for a move. It keeps its text until a move is made. */
class TypedMove {
  readonly #input = h("input", { autocomplete: "off", spellcheck: "false" });
  readonly #objection = h("p", { class: "error", "aria-live": "polite" });
  readonly #line: HTMLElement;
  readonly element: HTMLElement;

  constructor(play: (move: string) => void) {
    const submit = (): void => {
      if (this.#input.value.trim()) play(this.#input.value.replaceAll(";", " "));
    };
    this.#input.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
    const label = h("label", {}, "Any other move", this.#input);
    this.#line = h("div", { class: "typed" }, label, button({}, submit, "Move"));
    this.element = h("div", {}, this.#line, this.#objection);
  }

  show(sample: Move | undefined): void {
    this.#line.hidden = !sample;
    this.#input.placeholder = sample ? `such as ${typeset(sample.words)}` : "";
  }

  object(objection: string | null): void {
    fill(this.#objection, objection && sentence(typeset(objection)));
    if (!objection) this.#input.value = "";
  }
}

function adviceOn(hint: { move: Move; words: string }, shown: Move, to: MoveButton): Child {
  const words = typeset(hint.words.replace(hint.move.words, shown.words));
  return h("p", { class: "hint" }, words, " ", to(shown.move, {}, "Play it"));
}

function entry({ yours, words }: Move): HTMLElement {
  const side = h("b", {}, yours ? "You" : "Solver");
  return h("li", { class: yours ? "yours" : "solvers" }, side, " ", typeset(words));
}

function headline({ history, ending }: Match<unknown>): Child {
  if (ending) {
    const reasons = typeset(ending.slice(0, -1).join(" "));
    return h("p", {}, h("strong", { class: "ending" }, ending.at(-1)), " ", reasons);
  }
  const last = history.at(-1);
  const reply = last && !last.yours && `The solver: ${typeset(last.words)}. `;
  return h("p", {}, reply, h("strong", {}, "Your move."));
}
