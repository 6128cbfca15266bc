// Opens the view that the address names, and keeps the address in step with it.

import { countView } from "./count/view";
import { gameView } from "./game/view";
import { heapView } from "./heap/view";
import { type Fields, readLink, writeLink } from "./link";
import { pickView } from "./pick/view";
import { State } from "./state";
import { byId, h } from "./ui/dom";
import { Form } from "./ui/form";
import { copyLinkButton, themeButton } from "./ui/tools";
import { workspace } from "./ui/workspace";
import type { View } from "./view";

const UNKNOWN_LINK =
  "This link is damaged, or comes from a newer release than this page. Here is an example instead.";

/** Each keeps its view's whole state, of which its link may carry only a part. */
const tabs = [countView, heapView, pickView, gameView].map((view) => ({
  view,
  fields: view.example,
  anchor: h("a", { href: writeLink({ view: view.name, fields: view.example }) }, view.title),
}));
let closing = new AbortController();
let shownLink = "";
/** The address of the entry in the browser's history that the open view belongs to. */
let ownAddress = "";

function open(view: View, fields: Fields, isShared: boolean, notice?: string): void {
  closing.abort();
  closing = new AbortController();
  const state = new State(fields, closing.signal);
  const form = new Form(state);
  const { inputs, results, shared = () => state.fields } = view.build(form);
  document.title = `${view.title} · lastmove`;
  byId("view").replaceChildren(
    h("div", { class: "intro" }, h("h1", {}, view.title), h("p", {}, view.lead)),
    notice ? h("p", { class: "notice", role: "alert" }, notice) : "",
    workspace(view.name, form, inputs, results, isShared),
  );
  for (const tab of tabs) tab.anchor.ariaCurrent = tab.view === view ? "page" : null;
  const opened = JSON.stringify(fields);
  state.follow(() => {
    shownLink = writeLink({ view: view.name, fields: shared() });
    for (const tab of tabs.filter((tab) => tab.view === view)) {
      tab.anchor.href = shownLink;
      tab.fields = state.fields;
    }
    // A link that could not be read stays in the address until something is changed.
    if (!notice || JSON.stringify(state.fields) !== opened) showInAddress();
  });
}

function showInAddress(): void {
  // After Back, the address changes a moment before this page hears of it.
  if (location.hash !== ownAddress || location.hash === shownLink) return;
  try {
    history.replaceState(null, "", shownLink);
    ownAddress = location.hash;
  } catch {
    // Safari refuses many changes in a row. The next one, and "Copy link", are right regardless.
  }
}

function openAddress(): void {
  ownAddress = location.hash;
  const link = readLink(ownAddress);
  const tab = tabs.find(({ view }) => view.name === link?.view);
  if (tab?.anchor.hash === ownAddress && shownLink) open(tab.view, tab.fields, false);
  else if (link && tab) open(tab.view, link.fields, true);
  else open(countView, countView.example, false, ownAddress ? UNKNOWN_LINK : undefined);
}

byId("views").append(...tabs.map((tab) => tab.anchor));
byId("tools").append(
  copyLinkButton(() => new URL(shownLink, location.href).href),
  themeButton(),
);
addEventListener("hashchange", () => location.hash !== ownAddress && openAddress());
openAddress();
