// Opens the built page from disk, and fails any test in which it logs an error or asks the network.
// Loading it takes longer than most tests do, so they share one tab. Those that change the tab
// itself, such as its clock or its size, use `alone`.

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const FILE = new URL("../../target/web/tested.html", import.meta.url);

export class Lastmove {
  constructor(readonly page: Page) {}

  /** `link` is what follows "#" in the address. */
  async open(link = ""): Promise<void> {
    const address = link ? `${FILE}#${link}` : FILE.href;
    const earlier = await this.page.locator(".workspace").elementHandles();
    const isOpen = this.page.url() === address;
    await this.page.goto(address);
    if (isOpen) await this.page.reload();
    await earlier[0]?.waitForElementState("hidden").catch(() => {});
    await expect(this.page.locator(".answer .panel").first()).toBeAttached();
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

  /** Unfolds the set-up's seldom needed boxes. */
  async more(): Promise<void> {
    await this.page.locator("details:not([open]) > summary", { hasText: "More options" }).click();
  }

  async winByHints(): Promise<void> {
    for (let moves = 1; !(await this.page.locator(".ending").isVisible()); moves += 1) {
      await this.button("Hint").click();
      await this.button("Play it").click();
      await expect(this.page.locator(".log .yours")).toHaveCount(moves);
    }
  }

  get order(): Locator {
    return this.card("Order of leaving").getByRole("listitem");
  }

  get headline(): Locator {
    return this.page.locator(".headline");
  }
}

/** What the page does wrong from now on. */
function faultsOf(page: Page): string[] {
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(`a dialog opened: ${dialog.message()}`));
  page.context().on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(`a request for ${request.url()}`);
  });
  return faults;
}

async function expectNone(faults: string[], page: Page): Promise<void> {
  expect(faults.splice(0)).toEqual([]);
  await expect(page.getByText("The solver failed")).toHaveCount(0);
  // The page has no command line, so no message may send its reader to a flag.
  expect(await page.locator("main").textContent()).not.toMatch(/--[a-z]|[\ufdd0-\ufdd3]/);
}

export const alone = base.extend<{ app: Lastmove }>({
  app: async ({ page }, use) => {
    const faults = faultsOf(page);
    await use(new Lastmove(page));
    await expectNone(faults, page);
  },
});

export const test = base.extend<{ app: Lastmove }, { tab: { page: Page; faults: string[] } }>({
  tab: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ viewport: project.use.viewport });
      await use({ page, faults: faultsOf(page) });
      await page.close();
    },
    { scope: "worker" },
  ],
  page: ({ tab }, use) => use(tab.page),
  app: async ({ tab: { page, faults } }, use) => {
    await use(new Lastmove(page));
    await expectNone(faults, page);
  },
});

export { expect };
