import type { Fields } from "./link";

/** The fields of the view that is open. Whatever shows them follows their changes. */
export class State {
  #fields: Fields;
  readonly #followers: (() => void)[] = [];

  /** `closed` fires when another view or link takes this one's place. */
  constructor(
    fields: Fields,
    readonly closed: AbortSignal,
  ) {
    this.#fields = fields;
  }

  get fields(): Fields {
    return this.#fields;
  }

  get(name: string): string {
    return this.#fields[name] ?? "";
  }

  /** Only these fields. */
  pick(names: readonly string[]): Fields {
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  set(changes: Fields): void {
    if (this.closed.aborted) return;
    this.#fields = { ...this.#fields, ...changes };
    for (const follower of this.#followers) follower();
  }

  /** Calls `follower` now, and after every change. */
  follow(follower: () => void): void {
    this.#followers.push(follower);
    follower();
  }
}
