import type { Locator } from "@playwright/test";
import { alone, expect } from "./page";

const WIDTH = 340;
const FINGER = 44;

alone.use({ viewport: { width: WIDTH, height: 700 }, hasTouch: true });

async function expectRoomForAFinger(targets: Locator): Promise<void> {
  await expect(targets.first()).toBeVisible();
  const sides = await targets.evaluateAll((all) => {
    return all
      .map((each) => each.getBoundingClientRect())
      .flatMap((box) => [box.width, box.height]);
  });
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(FINGER);
}

alone("every view answers everything and fits", async ({ app, page }) => {
  await app.open();
  for (const view of await page.getByRole("navigation").getByRole("link").all()) {
    await view.click();
    await expect(view).toHaveAttribute("aria-current", "page");
    await app.settled();
    await expect(page.locator(".status:not(:empty), .error:not(:empty)")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WIDTH);
  }
});

alone(
  "a link opens on its answer or its game, with seats that a finger can tap",
  async ({ app, page }) => {
    await app.open("v=1&view=count&n=41&step=3");
    await expect(app.headline).toBeInViewport({ ratio: 1 });
    await expect(app.box("People")).toBeHidden();
    await expectRoomForAFinger(page.locator(".pad button"));
    await app.button("16").tap();
    await expect(app.card("One seat")).toContainText("Seat 16 leaves on turn 40.");
    await app.button(/People 41 · Step 3/).tap();
    await expect(app.box("People")).toBeVisible();

    for (const numbers of ["1..14", "1..20"]) {
      await app.open(`v=1&view=pick&values=${numbers}&moves=1`);
      await expect(page.locator(".tile").first()).toBeInViewport();
      await expectRoomForAFinger(page.locator(".tile"));
    }
  },
);

alone("a hint appears beside its button, with a button for its move", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=nim&heaps=500+400&table=3");
  await expect(page.locator(".move").first()).toBeVisible();
  await app.button("Hint").evaluate((hint) => hint.scrollIntoView({ block: "center" }));
  await app.button("Hint").tap();
  await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
  await app.button("Play it").tap();
  await expect(page.locator(".log li").first()).toHaveText("You 500 → 400");
});
