// The library's explanations and pictures.

import type { Block, Explanation } from "../solver/protocol";
import { fill, h, scroller } from "./dom";

export function showExplanation(place: HTMLElement, { blocks, conclusion }: Explanation): void {
  fill(place, ...blocks.map(block), h("p", { class: "conclusion" }, conclusion));
}

function block(block: Block): HTMLElement {
  switch (block.kind) {
    case "heading":
      return h("h3", {}, block.text);
    case "paragraph":
      return h("p", {}, block.text);
    case "working":
      return scroller("Working", h("pre", {}, block.lines.join("\n")));
    case "table":
      return scroller("Table", table(block.header, block.rows));
  }
}

function table(header: string[], rows: string[][]): HTMLElement {
  const isNumeric = header.map((_, at) => rows.every((row) => /^[-+−…\d,]*$/.test(row[at] ?? "")));
  const row = (tag: "th" | "td", cells: string[]): HTMLElement =>
    h("tr", {}, ...cells.map((cell, at) => h(tag, { class: isNumeric[at] && "number" }, cell)));
  const body = h("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return h("table", {}, h("thead", {}, row("th", header)), body);
}

/** As an image, in which a browser runs nothing. */
export function showPicture(place: HTMLElement, source: string, description: string): void {
  const address = `data:image/svg+xml,${encodeURIComponent(source)}`;
  fill(
    place,
    h("img", { class: "picture", src: address, alt: description }),
    h("a", { class: "save", href: address, download: "lastmove.svg" }, "Save as SVG"),
  );
}
