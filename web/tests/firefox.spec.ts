// Playwright needs a Firefox of its own making, so Puppeteer drives the one that people have.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { FILE } from "./page";

const OFFLINE = { "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0 };

test("Firefox answers, draws and plays in every view", async () => {
  const executablePath = process.env.FIREFOX;
  test.skip(!executablePath, "FIREFOX names no program");
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: OFFLINE });
  try {
    const [page, faults] = [await browser.newPage(), [] as unknown[]];
    page.on("pageerror", (error) => faults.push(error));
    const texts = (selector: string) => {
      return expect.poll(() => page.$$eval(selector, (all) => all.map((it) => it.textContent)));
    };
    const click = (selector: string): Promise<void> => page.locator(selector).click();

    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(FILE.href);
    await texts(".headline").toEqual(["Seat 31"]);
    await page.locator("#field-n").fill("20");
    await texts(".headline").toEqual(["Seat 20"]);
    await texts(".seat .disc").toHaveLength(20);
    await page.waitForFunction(() => document.querySelector("img")?.naturalWidth);

    await click("a[href*='view=heap']");
    await click(".move");
    await texts(".log li").toHaveLength(2);

    await click("a[href*='view=pick']");
    await texts(".answer p").toContainEqual(expect.stringContaining("Winning openings: 5 of 8."));

    await click("a[href*='view=game']");
    await texts(".headline").toEqual(["Second player"]);
    await click("[aria-label='5 7: won']");
    await texts(".headline").toEqual(["First player"]);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
