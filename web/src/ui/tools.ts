// The buttons at the top of every view.

import { button, h } from "./dom";
import { icon } from "./icons";

const THEME_KEY = "lastmove-theme";
const CONFIRMATION_MS = 2000;

export function copyLinkButton(address: () => string): HTMLElement {
  const label = h("span", { "aria-live": "polite" }, "Copy link");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address());
      label.textContent = "Copied";
      setTimeout(() => label.replaceChildren("Copy link"), CONFIRMATION_MS);
    } catch {
      // A page on plain http has no clipboard.
      prompt("Copy this link:", address());
    }
  };
  return button({}, copy, icon("link"), label);
}

/** Follows the system's light or dark until it is pressed. */
export function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(THEME_KEY));
  const isDark = (): boolean => (chosen ? chosen === "dark" : system.matches);
  const show = (): void => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    element.ariaPressed = String(isDark());
  };
  const toggle = (): void => {
    const theme = isDark() ? "light" : "dark";
    chosen = theme;
    withStorage((storage) => storage.setItem(THEME_KEY, theme));
    show();
  };
  const element = button({ class: "round", "aria-label": "Dark colours" }, toggle, icon("theme"));
  system.addEventListener("change", show);
  show();
  return element;
}

/** Browsers may deny storage to a file or a frame. The choice then lasts until the page closes. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
