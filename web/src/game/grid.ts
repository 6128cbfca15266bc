// Who wins around a position, as a grid in which a click picks another.

import { button, type Child, h, scroller } from "../ui/dom";

/** The library's slice of the positions: one or two of their numbers vary, and the rest stay. */
export interface Grid {
  /** The names of the numbers that vary. A single row has none. */
  down: string | null;
  across: string;
  width: string;
  /** Row by row. A position that the condition leaves out has a dash. */
  cells: { position: string; outcome: keyof typeof OUTCOMES; chosen: boolean }[];
}

const OUTCOMES = { W: "won", L: "lost", D: "drawn", "-": "absent" };

export function showGrid(grid: Grid, pick: (position: string) => void): Child[] {
  const { down, across } = grid;
  const width = Number(grid.width);
  const cells = grid.cells.map(({ position, outcome, chosen }) => {
    const marks = {
      class: OUTCOMES[outcome],
      tabindex: -1,
      "aria-pressed": String(chosen),
      "aria-label": `${position}: ${OUTCOMES[outcome]}`,
    };
    return button(marks, () => pick(position), outcome);
  });
  const entrance = cells.find((cell) => cell.ariaPressed === "true") ?? cells[0];
  if (entrance) entrance.tabIndex = 0;

  const numbers = Array.from({ length: width }, (_, at) => h("th", { scope: "col" }, String(at)));
  const head = h("tr", {}, h("td"), ...numbers);
  const lines = Array.from({ length: cells.length / width }, (_, row) => {
    const own = cells.slice(row * width, (row + 1) * width).map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, down !== null && String(row)), ...own);
  });
  const table = h("table", { class: "outcomes" }, h("thead", {}, head), h("tbody", {}, ...lines));
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -width,
    ArrowDown: width,
  };
  table.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step) return;
    cells[cells.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    event.preventDefault();
  });

  const axes = down === null ? `Each ${across}` : `Down: ${down}. Across: ${across}`;
  const key = `${axes}. The player to move wins at W, loses at L and draws at D. Click a position to pick it.`;
  return [scroller("Positions", table), h("p", { class: "help" }, key)];
}
