// The place of one answer: it asks, shows how the work is going, and lets it be stopped.

import type { Fields } from "../link";
import { ask } from "../solver/client";
import type { Answers, Failure, Progress } from "../solver/protocol";
import { button, type Child, fill, h } from "./dom";
import type { Form } from "./form";
import { sentence } from "./text";

/** Work that ends sooner than this shows no sign of waiting. */
const PATIENCE_MS = 400;

export class Panel {
  /** What the last answer was drawn into. It fades when it is out of date. */
  readonly body = h("div", { class: "body stack" });
  readonly #status = h("div", { class: "status", role: "status" });
  readonly element = h("div", { class: "panel" }, this.#status, this.body);
  #work = new AbortController();
  #asked = "";

  constructor(readonly form: Form) {
    form.state.closed.addEventListener("abort", () => this.#work.abort());
  }

  /** Asks, unless this is what was asked last, and hands the answer to `show`. */
  async ask<Q extends keyof Answers>(
    question: Q,
    fields: Fields,
    show: (answer: Answers[Q]) => void,
  ): Promise<void> {
    const asked = JSON.stringify([question, fields]);
    if (asked === this.#asked) return;
    this.#work.abort();
    const work = new AbortController();
    this.#work = work;
    this.#asked = asked;
    this.element.ariaBusy = "true";

    const waiting = waitingLine(() => work.abort());
    const patience = setTimeout(() => this.#settle(true, true, ...waiting.parts), PATIENCE_MS);
    const reply = await ask(question, fields, work.signal, waiting.update);
    clearTimeout(patience);
    if (work !== this.#work) return;

    const failure = reply && "failure" in reply ? reply.failure : undefined;
    const fieldAtFault = this.form.report(this, failure);
    if (reply && "answer" in reply) {
      this.#settle(false, false);
      show(reply.answer);
    } else if (failure) {
      this.#settle(false, true, fieldAtFault ? waitingFor(fieldAtFault) : refusal(failure));
    } else {
      const retry = (): void => {
        this.#asked = "";
        void this.ask(question, fields, show);
      };
      this.#settle(false, true, h("span", {}, "Stopped."), button({}, retry, "Try again"));
    }
  }

  /** Drops the question, and shows `children` in place of an answer. */
  clear(...children: Child[]): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#asked = "";
    this.form.report(this, undefined);
    this.#settle(false, false);
    fill(this.body, ...children);
  }

  #settle(busy: boolean, stale: boolean, ...status: Child[]): void {
    const hadFocus = this.#status.contains(document.activeElement);
    this.element.ariaBusy = String(busy);
    this.body.inert = stale;
    fill(this.#status, ...status);
    if (hadFocus) this.#status.querySelector("button")?.focus();
  }
}

function waitingLine(stop: () => void): { parts: Child[]; update(progress: Progress): void } {
  const words = h("span", {}, "Working…");
  const bar = h("progress", { "aria-label": "Progress" });
  const update = ({ task, fraction }: Progress): void => {
    const doing = `${sentence(task).slice(0, -1)}…`;
    if (words.textContent !== doing) words.textContent = doing;
    if (fraction === null) bar.removeAttribute("value");
    else bar.value = fraction;
  };
  return { parts: [words, bar, button({}, stop, "Stop")], update };
}

const waitingFor = (label: string): Child => h("span", {}, `See the message under “${label}”.`);

function refusal({ argument, message }: Failure): Child {
  const text = argument ? `${argument}: ${message}.` : sentence(message);
  const aside = /--[a-z]/.test(text) && " Options with -- are those of the lastmove command.";
  return h("p", { class: "refusal" }, text, aside);
}

export function card(name: string, title: string, ...children: Child[]): HTMLElement {
  const attributes = { class: `card stack ${name}`, "aria-label": title };
  return h("section", attributes, h("h2", {}, title), ...children);
}
