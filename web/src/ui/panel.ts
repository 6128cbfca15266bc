// The place of one answer: it asks, shows how the work is going, and lets it be stopped.

import { ask } from "../solver/client";
import type { Failure, Progress } from "../solver/protocol";
import type { Question } from "../solver/questions";
import { button, type Child, fill, h } from "./dom";
import type { Asker, Form } from "./form";
import { sentence } from "./text";

/** Work that ends sooner than this shows no sign of waiting. */
const PATIENCE_MS = 400;

export class Panel implements Asker {
  /** What the last answer was drawn into. It fades when it is out of date. */
  readonly body = h("div", { class: "body stack" });
  readonly #status = h("div", { class: "status", role: "status" });
  readonly element = h("div", { class: "panel" }, this.#status, this.body);
  failure: Failure | undefined;
  #work = new AbortController();
  #asked = "";
  /** Asks again what was stopped. */
  #retry: (() => void) | undefined;

  constructor(
    readonly form: Form,
    readonly isAside = false,
  ) {
    form.askers.push(this);
    form.state.closed.addEventListener("abort", () => this.stop());
  }

  /** Asks, unless this is what was asked last, and hands the answer to `show`. */
  async ask<Answer>(question: Question<Answer>, show: (answer: Answer) => void): Promise<void> {
    const asked = JSON.stringify(question.calls);
    if (asked === this.#asked) return;
    const work = this.#begin(asked);
    this.#settle(true, this.body.inert);

    const everyone = this.form.askers;
    const waiting = waitingLine(() => {
      for (const asker of everyone) asker.stop();
    });
    const wait = (): unknown => work === this.#work && this.#settle(true, true, ...waiting.parts);
    const patience = setTimeout(wait, PATIENCE_MS);
    const reply = await ask(question, this.form.labels, work.signal, waiting.update);
    clearTimeout(patience);
    if (work !== this.#work) return;

    if (!reply) {
      this.#retry = (): void => {
        this.#asked = "";
        void this.ask(question, show);
      };
      const retry = (): void => {
        for (const asker of everyone) asker.resume();
      };
      this.#settle(false, true, h("span", {}, "Stopped."), button({}, retry, "Try again"));
    } else if ("failure" in reply) {
      this.#fail(reply.failure);
    } else {
      this.#settle(false, false);
      show(reply.answer);
    }
  }

  /** Drops the question, and shows `children` in place of an answer. */
  clear(...children: Child[]): void {
    this.#begin("");
    this.#settle(false, false);
    fill(this.body, ...children);
  }

  /** Drops the question and fades its answer, until the next can be asked. */
  hold(): void {
    this.#begin("");
    this.#settle(false, true);
  }

  stop(): void {
    this.#work.abort();
  }

  resume(): void {
    this.#retry?.();
  }

  tell(...message: Child[]): void {
    this.#settle(false, true, ...message);
  }

  #begin(asked: string): AbortController {
    this.#work.abort();
    this.#work = new AbortController();
    this.#asked = asked;
    this.#retry = undefined;
    this.#fail(undefined);
    return this.#work;
  }

  #fail(failure: Failure | undefined): void {
    if (failure === this.failure) return;
    this.failure = failure;
    // An old answer must not stand beside the refusal of a new question.
    this.body.hidden = failure !== undefined && !this.form.hasBoxFor(this);
    this.form.showFailures();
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

export function card(name: string, title: string, ...children: Child[]): HTMLElement {
  const attributes = { class: `card stack ${name}`, "aria-label": title };
  return h("section", attributes, h("h2", {}, title), ...children);
}
