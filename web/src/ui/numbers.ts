// A box of numbers, which may be typed as the command's arguments are, or pasted as a file.

import { blank, type Fields } from "../link";
import { ask } from "../solver/client";
import type { Options } from "../solver/protocol";
import type { Command } from "../solver/questions";
import type { State } from "../state";
import type { OtherOptions } from "./declared";

export class Numbers {
  /** What was last pasted, and its numbers once the library has read them. */
  #pasted = { options: "", numbers: "" };

  /** `name` is that of the field, and of the command's option for it. */
  constructor(
    readonly state: State,
    readonly name: string,
    readonly command: Command,
    readonly others: OtherOptions,
  ) {
    state.follow(() => void this.#follow());
  }

  options(operand = this.name): Options {
    const text = this.state.get(this.name);
    return this.#isPasted ? { ...this.others.reading, file: text } : { [operand]: text.trim() };
  }

  /** The first `room` numbers, or nothing if they cannot be read. */
  async read(room?: number): Promise<string[] | undefined> {
    const question = this.command.with(this.options()).numbers(this.name, room);
    const reply = await ask(question, {}, this.state.closed);
    return reply && "answer" in reply ? reply.answer : undefined;
  }

  /** The fields for a link. Of a pasted table it carries only the numbers that are used. */
  get shared(): Fields {
    const numbers = this.#isPasted && { [this.name]: this.#pasted.numbers };
    return { ...this.state.fields, ...blank(Object.keys(this.others.reading)), ...numbers };
  }

  /** A contest's input, a program's list or a table. Ranges and arithmetic work only when typed. */
  get #isPasted(): boolean {
    const text = this.state.get(this.name).trim();
    const isTable = /[\n\t]/.test(text) && /\p{L}{2}/u.test(text);
    return isTable || (/[\n=[]/.test(text) && !/\.\.|[\^*]|\de\d/.test(text));
  }

  async #follow(): Promise<void> {
    const options = JSON.stringify(this.options());
    if (!this.#isPasted || options === this.#pasted.options) return;
    const pasted = { options, numbers: "" };
    this.#pasted = pasted;
    pasted.numbers = (await this.read())?.join(" ") ?? "";
    this.state.set({});
  }
}
