// A game against the solver. The moves so far are a field, and the library replays them each time.

import type { Answers, Match } from "../solver/protocol";
import { button, type Child, enable, fill, h } from "./dom";
import type { Form } from "./form";
import { card, Panel } from "./panel";
import { sentence, typeset } from "./text";

type Question = "heap.play" | "pick.play";

/** Draws the position. Elements that make a move have the class `move`. */
export type Board<M> = (match: M, play: (move: string) => void) => Child;

export function matchCard<Q extends Question>(
  form: Form,
  question: Q,
  game: { fields: readonly string[]; room: Record<string, string> },
  board: Board<NonNullable<Answers[Q]>>,
): HTMLElement {
  const { state } = form;
  const panel = new Panel(form);
  const position = h("div", { class: "position" });
  const news = h("div", { class: "news", "aria-live": "polite", tabindex: -1 });
  const log = h("ol", { class: "log", "aria-label": "Moves so far" });
  let history: Match["history"] = [];
  /** The position that a hint was asked for. */
  let hinted: string | undefined;
  let refocus = false;

  const setUp = (): Record<string, string> => state.pick([...game.fields, "second", "moves"]);
  const replay = (moves: string[]): void => {
    refocus = position.contains(document.activeElement);
    hinted = undefined;
    state.set({ moves: moves.join(";") });
  };
  const made = (): string[] => history.map(({ move }) => move);
  const lastOfYours = (): number => history.findLastIndex(({ yours }) => yours);
  const askForHint = (): void => {
    hinted = JSON.stringify(setUp());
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
    // Another opponent is a way of playing second. A box that is ticked stays, to be unticked.
    shownIf: () => ["", "perfect"].includes(state.get("opponent")) || state.get("second") === "1",
  });
  const actions = h("div", { class: "actions" }, hint, undo, restart, second);

  const show = (match: Answers[Q]): void => {
    actions.hidden = !match;
    if (!match) {
      fill(panel.body, h("p", { class: "crowd" }, "These are too many to play with."));
      return;
    }
    history = match.history;
    if (!position.isConnected) fill(panel.body, news, position, log);
    fill(
      position,
      board(match, (move) => replay([...made(), move])),
    );
    fill(news, ...headlines(match));
    const entries = history.map(({ yours, words }) => {
      return h(
        "li",
        { class: yours ? "yours" : "solvers" },
        h("b", {}, yours ? "You" : "Solver"),
        " ",
        typeset(words),
      );
    });
    fill(log, ...entries);
    enable(hint, !match.ending);
    enable(undo, lastOfYours() >= 0);
    enable(restart, lastOfYours() >= 0);
    const next = position.querySelector<HTMLElement>(match.objection ? "input" : ".move");
    if (refocus) (next ?? news).focus({ preventScroll: true });
    refocus = false;
  };
  const refresh = (): void => {
    const wanted = hinted === JSON.stringify(setUp()) ? "1" : "";
    void panel.ask(question, { ...setUp(), ...game.room, hint: wanted }, show);
  };
  state.follow(refresh);
  return card("match", "Play against the solver", panel.element, actions);
}

function headlines({ history, objection, hint, ending }: Match): Child[] {
  const last = history.at(-1);
  const reply = last && !last.yours && `The solver: ${typeset(last.words)}. `;
  return [
    ending
      ? h(
          "p",
          {},
          h("strong", { class: "ending" }, ending.at(-1)),
          " ",
          typeset(ending.slice(0, -1).join(" ")),
        )
      : h("p", {}, reply, h("strong", {}, "Your move.")),
    objection && h("p", { class: "error" }, sentence(objection)),
    hint && h("p", { class: "hint" }, typeset(hint.words)),
  ];
}
