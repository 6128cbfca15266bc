// Counting out: the survivor, the circle at play, the order, and one seat's fate.

import type { Counting, Order } from "../solver/protocol";
import type { State, View } from "../state";
import { type Child, fill, h, scroller } from "../ui/dom";
import { showExplanation, showPicture } from "../ui/explanation";
import { Form } from "../ui/form";
import { card, Panel } from "../ui/panel";
import { grouped } from "../ui/text";
import { countForm, gameFields } from "./form";
import { seatCard } from "./seat";
import { Stage } from "./stage";

/** How much the page has room for. The answers themselves have no such bounds. */
const ROOM = { "most-rounds": "200", "most-listed": "2000", "last-listed": "10" };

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

function build(state: State): ReturnType<View["build"]> {
  const form = new Form(state);
  const panel = (): Panel => new Panel(form);
  const [answer, circle, order, why, picture] = [panel(), panel(), panel(), panel(), panel()];
  const namesRead = h("p", { class: "help" });
  const inputs = countForm(form, namesRead);

  let shownTurn = Number.POSITIVE_INFINITY;
  const markOrder = (): void => {
    order.body.querySelectorAll("li:not(.survivor)").forEach((item, index) => {
      item.classList.toggle("to-come", index >= shownTurn);
    });
  };
  const stage = new Stage(state, (turn) => {
    shownTurn = turn;
    markOrder();
  });
  const showCircle = (counting: Counting): void => {
    if (counting.rounds) {
      if (!stage.element.isConnected) fill(circle.body, stage.element);
      stage.load(counting.rounds, counting);
    } else {
      stage.stop();
      shownTurn = Number.POSITIVE_INFINITY;
      markOrder();
      const most = ROOM["most-rounds"];
      const note = `More than ${most} people are too many to watch. Every answer is still exact.`;
      fill(circle.body, h("p", { class: "crowd" }, note));
    }
  };

  state.follow(() => {
    const fields = { ...gameFields(state), ...ROOM };
    void answer.ask("count.survivor", fields, ({ survivor: { seat, name }, people, notes }) => {
      namesRead.textContent = notes.join(" ");
      const headline = name === null ? `Seat ${seat}` : h("bdi", {}, name);
      const place = name === null ? "" : `in seat ${seat} `;
      fill(
        answer.body,
        h("p", { class: (name ?? seat).length > 14 ? "headline long" : "headline" }, headline),
        h("p", {}, `${place}is the last of ${grouped(people)}.`),
      );
    });
    void circle.ask("count.rounds", fields, showCircle);
    void order.ask("count.order", fields, (leavers) => {
      fill(order.body, ...orderList(leavers));
      markOrder();
    });
    void why.ask("count.explain", fields, (reasons) => showExplanation(why.body, reasons));
    void picture.ask("count.draw", fields, (source) => {
      showPicture(picture.body, source, "The seats, each with the turn on which it leaves");
    });
  });

  const results = h(
    "div",
    { class: "results" },
    card("answer", "Survivor", answer.element),
    card("stage", "The count", circle.element),
    seatCard(form),
    card("order", "Order of leaving", order.element),
    card("why", "Why", why.element),
    card("drawing", "The whole game", picture.element),
  );
  return { form: inputs, results };
}

function orderList({ leavers, whole }: Order): Child[] {
  const items = leavers.map(({ seat, name }, index) => {
    const marks = { class: index === leavers.length - 1 && "survivor" };
    return h("li", marks, name === null ? seat : h("bdi", {}, name));
  });
  return [
    !whole && h("p", { class: "help" }, `The last ${leavers.length}, ending with the survivor:`),
    scroller("Leavers", h("ol", { class: "chips" }, ...items)),
  ];
}
