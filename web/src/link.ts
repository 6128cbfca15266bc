// The state of a view as the part of an address after "#". docs/web.md states the format.

/** A view's whole state: every field as it was typed. One that is absent is empty. */
export type Fields = Readonly<Record<string, string>>;

export const blank = (names: readonly string[]): Fields =>
  Object.fromEntries(names.map((name) => [name, ""]));

export interface Link {
  view: string;
  fields: Fields;
}

const VERSION = "1";

export function writeLink({ view, fields }: Link): string {
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${new URLSearchParams([["v", VERSION], ["view", view], ...given])}`;
}

/** The link, or `undefined` if this release does not know its version. */
export function readLink(hash: string): Link | undefined {
  const { v, view = "", ...fields } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  return v === VERSION ? { view, fields } : undefined;
}
