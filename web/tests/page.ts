// Opens the built page from disk, and fails any test in which it logs an error or asks the network.

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const FILE = new URL("../../target/web/tested.html", import.meta.url);

export class Lastmove {
  constructor(readonly page: Page) {}

  /** `link` is what follows "#" in the address. */
  async open(link = ""): Promise<void> {
    await this.page.goto(link ? `${FILE}#${link}` : FILE.href);
    await expect(this.page.locator(".answer .panel")).toHaveAttribute("aria-busy");
  }

  async openView(title: string): Promise<void> {
    await this.open();
    await this.page.getByRole("link", { name: title }).click();
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(title);
  }

  /** Waits until every question on the page has its answer. */
  async settled(): Promise<void> {
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  card(title: string): Locator {
    return this.page.getByRole("region", { name: title, exact: true });
  }

  box(label: string): Locator {
    return this.page.getByRole("textbox", { name: label, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async type(label: string, text: string): Promise<void> {
    await this.box(label).fill(text);
    await this.box(label).blur();
  }

  async select(label: string, value: string): Promise<void> {
    await this.page.getByRole("combobox", { name: label, exact: true }).selectOption(value);
  }

  async choose(segment: string): Promise<void> {
    await this.page.locator(".segments").getByText(segment, { exact: true }).click();
  }

  get headline(): Locator {
    return this.page.locator(".headline");
  }
}

export const test = base.extend<{ app: Lastmove }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("dialog", (dialog) => faults.push(`a dialog opened: ${dialog.message()}`));
    page.context().on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(`a request for ${request.url()}`);
    });
    await use(new Lastmove(page));
    expect(faults).toEqual([]);
    await expect(page.getByText("The solver failed")).toHaveCount(0);
  },
});

export { expect };
