// Counting out: the survivor, the circle at play, the order, and one seat's fate.

import { blank, type Fields } from "../link";
import { NOTHING, type Question, together } from "../solver/questions";
import { OtherOptions, questionCard } from "../ui/declared";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import type { Form } from "../ui/form";
import { card, Panel } from "../ui/panel";
import { grouped } from "../ui/text";
import type { Built, View } from "../view";
import { countForm, HANDLED } from "./form";
import { type ReportedRound, readRound } from "./frame";
import { Game, inUse, JOSEPHUS, notInUse, variantOf } from "./game";
import { Roster } from "./roster";
import { SeatCard } from "./seat";
import { Stage } from "./stage";

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { watched: 200, listed: 2000, last: 10 };

export const countView: View = {
  name: "count",
  title: "Counting out",
  lead: "People sit in a circle and count round it. Whoever says the step leaves. Who is left at the end?",
  example: {
    n: "41",
    names: "Ada\nBashir\nChloé\nDmitri\nEsi\nFarah\nGoran\nHana\nIvo\nJun\nKofi\nLucía",
    step: "3",
    steps: "2, 3, 5",
    own: "1..41",
    seat: "16",
    turn: "17",
  },
  build,
};

function build(form: Form): Built {
  const { state } = form;
  const panel = (): Panel => new Panel(form);
  const [answer, size, circle, order] = [panel(), panel(), panel(), panel()];
  const [why, picture] = [panel(), panel()];
  const others = new OtherOptions(form, JOSEPHUS, HANDLED);
  const roster = new Roster(form, others);
  const inputs = countForm(form, roster.element, others);
  const seat = new SeatCard(form);
  const current = (): Game | undefined => {
    const { names, isInUse } = roster;
    return isInUse && !names ? undefined : new Game(state, names, others.values);
  };

  /** Where the animation stands. Without one, the game counts as over. */
  const OVER = { turn: Number.POSITIVE_INFINITY, isOver: true };
  let shown = { turn: 0, isOver: false };
  const markProgress = (): void => {
    order.body.querySelectorAll("li").forEach((item, index) => {
      item.classList.toggle("to-come", !shown.isOver && index >= shown.turn);
    });
    results.classList.toggle("secret", state.get("secret") === "1" && !shown.isOver);
  };
  const secret = form.check({ name: "secret", label: "Hide the survivor until the end" });
  const stage = new Stage(state, secret, (turn, isOver) => {
    shown = { turn, isOver };
    markProgress();
  });

  const watch = (game: Game): void => {
    const rounds = game.command
      .with({ rounds: "1", method: "" })
      .report<{ rounds: ReportedRound[] }>();
    const own: Question<string[] | undefined> = inUse(state).includes("own")
      ? JOSEPHUS.with(state.pick(["own"])).numbers("own", ROOM.watched)
      : NOTHING;
    const isRow = variantOf(state) === "zigzag";
    void circle.ask(together(rounds, own), ([reported, numbers]) => {
      if (!stage.element.isConnected) fill(circle.body, stage.element);
      const { names, first } = game;
      const played = reported.rounds.map(readRound);
      stage.load(game, { rounds: played, names, first, isRow, own: numbers });
      seat.offer(game, played.length);
    });
  };
  const askBySize = (game: Game, people: bigint): void => {
    void answer.ask(game.command.report<{ survivor: string }>(), ({ survivor }) => {
      fill(answer.body, ...headline(game, survivor, people));
    });
    if (people <= ROOM.watched) {
      watch(game);
    } else {
      stage.stop();
      shown = OVER;
      seat.offer(game, 0);
      const note = `More than ${ROOM.watched} people are too many to watch. Every answer is still exact.`;
      circle.clear(h("p", { class: "crowd" }, note));
    }
    const whole = people <= ROOM.listed;
    const leavers = game.command.with(whole ? { order: "1" } : { last: String(ROOM.last) });
    void order.ask(leavers.report<{ seats: string[] }>(ROOM.listed), ({ seats }) => {
      fill(order.body, ...orderList(game, seats, whole));
      markProgress();
    });
  };

  const veil = h("p", { class: "veil" }, "Hidden until the count ends.");
  const results = h(
    "div",
    { class: "results" },
    card("answer", "Survivor", veil, size.element, answer.element),
    card("stage", "The count", circle.element),
    seat.element,
    card("order", "Order of leaving", order.element),
    card("why", "Why", why.element),
    card("drawing", "The whole game", picture.element),
    questionCard(form, JOSEPHUS, (question) => {
      return question.startsWith("step-") ? current()?.seating : current()?.command;
    }),
  );

  /** How many people the box "People" holds, once the library has read it. */
  let counted = { text: "", people: 0n };
  state.follow(() => {
    const [game, text] = [current(), state.get("n")];
    seat.ask(game);
    if (game) {
      void why.ask(game.command.explain(), (reasons) => showExplanation(why.body, reasons));
      void picture.ask(game.command.draw(), (source) => {
        showPicture(picture.body, source, "The seats, each with the turn on which it leaves");
      });
    }
    if (roster.isInUse || text === counted.text) size.clear();
    if (game && (game.names || text === counted.text)) {
      askBySize(game, game.names ? BigInt(game.names.length) : counted.people);
    } else {
      for (const each of game ? [answer, circle, order] : [answer, circle, order, why, picture])
        each.hold();
      if (game) {
        void size.ask(JOSEPHUS.with({ people: text }).numbers("people", 1), ([people]) => {
          counted = { text, people: BigInt(people ?? 0) };
          state.set({});
        });
      }
    }
    markProgress();
  });

  const shared = (): Fields => {
    const ofPeople = roster.isInUse ? ["n"] : ["people", "start-name", "ask-when-name"];
    return { ...state.fields, ...blank([...notInUse(state), ...ofPeople]), ...roster.shared };
  };
  return { inputs, results, shared };
}

function headline(game: Game, seat: string, people: bigint): Child[] {
  const name = game.nameOf(seat);
  const marks = { class: (name ?? seat).length > 14 ? "headline long" : "headline" };
  const place = name === undefined || name.endsWith(`(seat ${seat})`) ? "" : `in seat ${seat} `;
  return [
    h("p", marks, name === undefined ? `Seat ${seat}` : h("bdi", {}, name)),
    h("p", {}, `${place}is the last of ${grouped(String(people))}.`),
  ];
}

function orderList(game: Game, seats: string[], whole: boolean): Child[] {
  const items = seats.map((seat, index) => {
    const marks = { class: index === seats.length - 1 && "survivor" };
    return h("li", marks, h("bdi", {}, game.nameOf(seat) ?? seat));
  });
  return [
    !whole && h("p", { class: "help" }, `The last ${seats.length}, ending with the survivor:`),
    scroller("Leavers", h("ol", { class: "chips" }, ...items)),
  ];
}
