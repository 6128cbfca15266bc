// Small pieces of wording.

import type { Winner } from "../solver/protocol";

export const WINNERS: Record<Winner, string> = {
  first: "First player",
  second: "Second player",
  draw: "A draw",
};

/** A count with its thousands marked, or the ends of a very long one. */
export function grouped(digits: string | number): string {
  const text = String(digits);
  if (text.length > 30) return `${text.slice(0, 10)}…${text.slice(-10)} (${text.length} digits)`;
  return text.length < 5 ? text : text.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** As `grouped`, for an answer: no digit is left out. */
export const inFull = (digits: string): string => (digits.length > 30 ? digits : grouped(digits));

export function signed(digits: string): string {
  if (digits.startsWith("-")) return `−${digits.slice(1)}`;
  return digits === "0" ? digits : `+${digits}`;
}

/** The library's messages are clauses. The page shows them as sentences. */
export function sentence(clause: string): string {
  // "n" and the like are names, whose case matters.
  const opened = clause.replace(/^[a-z](?=[a-z]+\b(?!\())|^a(?= )/, (first) => first.toUpperCase());
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}

/** Moves are written for a terminal. Here a split has a plus, or `1 4` would read as 14. */
export function typeset(move: string): string {
  return move
    .replace(/-> (\d+(?: \d+)+)/g, (_, heaps: string) => `-> ${heaps.replaceAll(" ", " + ")}`)
    .replaceAll("->", "→")
    .replaceAll(" - ", " − ");
}
