// Opens the view that the address names, and keeps the address in step with it.

import { countView } from "./count/view";
import { heapView } from "./heap/view";
import { type Fields, readLink, writeLink } from "./link";
import { pickView } from "./pick/view";
import { State, type View } from "./state";
import { byId, h } from "./ui/dom";
import { copyLinkButton, themeButton } from "./ui/tools";

const UNKNOWN_LINK =
  "This link is damaged, or comes from a newer release than this page. Here is an example instead.";

const tabs = [countView, heapView, pickView].map((view) => ({
  view,
  anchor: h("a", { href: writeLink({ view: view.name, fields: view.example }) }, view.title),
}));
let closing = new AbortController();
let shownLink = "";

function open(view: View, fields: Fields, notice?: string): void {
  closing.abort();
  closing = new AbortController();
  const state = new State(fields, closing.signal);
  const { form, results } = view.build(state);
  document.title = `${view.title} · lastmove`;
  byId("view").replaceChildren(
    h("div", { class: "intro" }, h("h1", {}, view.title), h("p", {}, view.lead)),
    notice ? h("p", { class: "notice", role: "alert" }, notice) : "",
    h("div", { class: `workspace ${view.name}` }, form, results),
  );
  for (const tab of tabs) tab.anchor.ariaCurrent = tab.view === view ? "page" : null;
  state.follow(() => {
    shownLink = writeLink({ view: view.name, fields: state.fields });
    for (const tab of tabs) if (tab.view === view) tab.anchor.href = shownLink;
    // A link that could not be read stays in the address until something is changed.
    if (!notice || state.fields !== fields) showInAddress();
  });
}

function showInAddress(): void {
  try {
    history.replaceState(null, "", shownLink);
  } catch {
    // Safari refuses many changes in a row. The next one, and "Copy link", are right regardless.
  }
}

function openAddress(): void {
  const link = readLink(location.hash);
  const view = tabs.find((tab) => tab.view.name === link?.view)?.view;
  if (link && view) open(view, link.fields);
  else open(countView, countView.example, location.hash ? UNKNOWN_LINK : undefined);
}

byId("views").append(...tabs.map((tab) => tab.anchor));
byId("tools").append(
  copyLinkButton(() => new URL(shownLink, location.href).href),
  themeButton(),
);
addEventListener("hashchange", openAddress);
openAddress();
