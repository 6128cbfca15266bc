// The people, from a pasted list or table. The library reads it, and a click overrules it.

import { blank, type Fields } from "../link";
import type { Sheet } from "../solver/protocol";
import type { OtherOptions } from "../ui/declared";
import { button, fill, h, scroller } from "../ui/dom";
import type { Form } from "../ui/form";
import { Panel } from "../ui/panel";
import { grouped, sentence } from "../ui/text";
import { JOSEPHUS } from "./game";

const MOST_ROWS_SHOWN = 500;

type Lines = Sheet["lines"];

export class Roster {
  readonly #panel: Panel;
  #names: string[] | undefined;
  #read = "";

  constructor(
    readonly form: Form,
    readonly others: OtherOptions,
  ) {
    this.#panel = new Panel(form);
    form.state.follow(() => this.#follow());
  }

  get element(): HTMLElement {
    return this.#panel.element;
  }

  get isInUse(): boolean {
    return this.form.state.get("people") === "names";
  }

  /** The names in seat order, or nothing until they are read. */
  get names(): string[] | undefined {
    return this.#names;
  }

  /** A link carries the names alone, since the rest of a teacher's sheet is not for the class. */
  get shared(): Fields {
    const names = this.#names?.join("\n") ?? "";
    return { ...blank(Object.keys(this.others.reading)), names, exact: names && "1" };
  }

  #follow(): void {
    const { state } = this.form;
    const source = { ...this.others.reading, ...state.pick(["names"]) };
    const read = JSON.stringify([source, state.pick(["people", "exact"])]);
    if (read === this.#read) return;
    [this.#read, this.#names] = [read, undefined];
    if (!this.isInUse || state.get("exact") === "1") {
      this.#panel.clear();
      if (this.isInUse) this.#names = state.get("names").split("\n");
      return;
    }
    void this.#panel.ask(JOSEPHUS.with(source).sheet(MOST_ROWS_SHOWN), (sheet) => {
      // In a link a line is a person, so a cell's own line breaks go.
      this.#names = sheet.names?.map((name) => name.replace(/\s*\n\s*/g, " "));
      this.#draw(sheet);
      state.set({});
    });
  }

  #change(reading: Fields): void {
    this.form.state.set({ ...reading, seat: "", turn: "" });
  }

  #seat(lines: Lines): void {
    const ranges = lines.map(([first, last]) => (first === last ? first : `${first}..${last}`));
    this.#change({ lines: ranges.join(), header: "" });
  }

  #draw(sheet: Sheet): void {
    const { body } = this.#panel;
    const [before, focused] = [body.querySelector(".scroller"), document.activeElement?.id];
    const [left, top] = [before?.scrollLeft ?? 0, before?.scrollTop ?? 0];
    const table = scroller("The pasted table", this.#table(sheet));
    const seated = sheet.names && `${grouped(sheet.names.length)} seated. `;
    const rest = sheet.more_rows && ` The first ${MOST_ROWS_SHOWN} rows are shown.`;
    const isOfRows = sheet.doubt && sheet.rows.some(({ used }) => used === "doubtful");
    fill(
      body,
      sheet.doubt && h("p", { class: "refusal" }, sentence(sheet.doubt.message)),
      isOfRows && button({}, () => this.#seat(sheet.lines), "Seat the ticked rows"),
      h("p", { class: "help" }, seated, "Click a column to use it, or a row to skip it.", rest),
      table,
    );
    table.scrollTo(left, top);
    const chosen = table.querySelector<HTMLElement>("th:has([aria-pressed=true])");
    if (chosen && chosen.offsetLeft + chosen.offsetWidth > left + table.clientWidth) {
      table.scrollLeft = chosen.offsetLeft + chosen.offsetWidth - table.clientWidth;
    }
    if (focused?.startsWith("sheet-")) {
      document.getElementById(focused)?.focus({ preventScroll: true });
    }
  }

  #table({ rows, columns: chosen, lines }: Sheet): HTMLElement {
    const width = Math.max(1, ...rows.map(({ cells }) => cells.length));
    const columns = Array.from({ length: width }, (_, at) => at);
    const heads = columns.map((at) => {
      const choose = (): void => this.#change({ column: String(at + 1) });
      const marks = { id: `sheet-column-${at}`, "aria-pressed": String(chosen.includes(at)) };
      return h("th", {}, button(marks, choose, `Column ${at + 1}`));
    });
    const body = rows.map(({ line, cells, used }) => {
      const isSeated = used === "read" || used === "doubtful";
      const tick = h("input", { type: "checkbox", checked: isSeated, id: `sheet-line-${line}` });
      tick.ariaLabel = `Seat line ${line}`;
      const data = columns.map((at) =>
        h("td", { class: chosen.includes(at) && "chosen" }, cells[at]),
      );
      const row = h("tr", { class: isSeated ? used : "skipped" }, h("td", {}, tick), ...data);
      row.addEventListener("click", (event) => {
        const changed = isSeated ? without(lines, line) : including(lines, line);
        // Somebody must stay, since no lines at all would leave the choice to the library.
        if (changed.length > 0) this.#seat(changed);
        else event.preventDefault();
      });
      return row;
    });
    const head = h("thead", {}, h("tr", {}, h("td"), ...heads));
    return h("table", { class: "sheet" }, head, h("tbody", {}, ...body));
  }
}

function without(lines: Lines, line: number): Lines {
  const pieces = lines.flatMap(
    ([first, last]): Lines => [
      [first, Math.min(last, line - 1)],
      [Math.max(first, line + 1), last],
    ],
  );
  return pieces.filter(([first, last]) => first <= last);
}

function including(lines: Lines, line: number): Lines {
  const all: Lines = [...lines, [line, line]];
  return all.sort(([a], [b]) => a - b);
}
