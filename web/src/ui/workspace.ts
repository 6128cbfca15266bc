// A view's inputs beside its results, or above them on a narrow screen.

import { button, h } from "./dom";
import type { Form } from "./form";
import { isInPlay } from "./match";

/** Whoever follows a link on a phone came for its answer or its game, so the inputs start folded. */
export function workspace(
  name: string,
  form: Form,
  inputs: HTMLElement,
  results: HTMLElement,
  isShared: boolean,
): HTMLElement {
  const unfold = (): void => element.classList.remove("folded");
  const summary = h("span");
  const opener = button({ class: "unfold" }, unfold, summary, h("strong", {}, "Change"));
  const element = h("div", { class: `workspace ${name}` }, opener, inputs, results);
  element.classList.toggle("folded", isShared);
  element.classList.toggle("in-play", isShared && isInPlay(form));
  form.state.follow(() => {
    summary.textContent = form.summary(inputs);
  });
  return element;
}
