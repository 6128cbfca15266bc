import { alone, expect, test } from "./page";

test("it opens on Josephus's own game, explained and drawn", async ({ app }) => {
  await app.open();
  await expect(app.headline).toHaveText("Seat 31");
  await expect(app.card("One seat")).toContainText("Seat 16 leaves on turn 40.");
  await expect(app.card("Why").locator(".conclusion")).toContainText("31");
  await expect(app.card("The whole game").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("typing a game gives its order, and a seat its fate and the step that saves it", async ({
  app,
}) => {
  await app.open("v=1&view=count&n=41&step=3");
  await app.type("People", "10");
  const order = app.order;
  await expect(order).toHaveText("3 6 9 2 7 1 8 5 10 4".split(" "));
  await app.button("Seat 5").click();
  await expect(app.card("One seat")).toContainText("Seat 5 leaves on turn 8.");
  await app.button("Use step 2").click();
  await expect(app.headline).toHaveText("Seat 5");
  await expect(app.card("One seat")).toContainText("Seat 5 survives.");
});

alone("the count steps, scrubs, plays and pauses", async ({ app, page }) => {
  await page.clock.install();
  await app.open("v=1&view=count&n=10&step=3&turn=0");
  const [words, scrubber] = [page.locator(".commentary"), page.getByRole("slider")];
  await expect(words).toHaveText("Nobody has left yet.");
  await app.button("One turn on").click();
  await expect(words).toHaveText("Turn 1. Seat 1 says 1. Seat 3 says 3 and leaves.");
  await scrubber.fill("5");
  await expect(page.locator(".seat.gone > text")).toHaveText(["2", "3", "6", "7", "9"]);
  await app.button("One turn back").click();
  await expect(page.locator(".seat.speaking > text")).toHaveText(["1", "2", "10"]);
  await expect(page.locator(".voices text")).toHaveText(["1", "2", "3"]);

  await page.clock.pauseAt(Date.now() + 600_000);
  await app.button("Play").click();
  await page.clock.runFor(2100);
  await app.button("Pause").click();
  await page.clock.runFor(60_000);
  await expect(scrubber).toHaveValue("5");
  // It stands in the middle of the count, and goes on from there.
  await expect(page.locator(".voices text")).toHaveText(["1"]);
  await expect(words).toHaveText("Turn 6. Seat 8 says 1…");
  await app.button("Play").click();
  await page.clock.runFor(400);
  await expect(page.locator(".voices text")).toHaveText(["1", "2"]);
  await app.button("Pause").click();
  await app.select("Speed", "16");
  await app.button("Play").click();
  await page.clock.runFor(2000);
  await expect(page.locator(".seat.survivor > text")).toHaveText("4");
  await expect(app.button("Play")).toBeVisible();
});

alone("reduced motion plays whole turns, with nothing in between", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await app.open("v=1&view=count&n=10&step=3&turn=0");
  await app.settled();
  await page.clock.pauseAt(Date.now() + 600_000);
  await app.button("Play").click();
  await page.clock.runFor(400);
  await expect(page.locator(".commentary")).toContainText("Seat 3 says 3 and leaves.");
  await expect(page.locator(".disc").first()).toHaveCSS("transition-duration", "0s");
});

test("every variant plays to its own order", async ({ app }) => {
  await app.open("v=1&view=count&n=5&step=2&steps=1,2&own=2+1+2+1+2&start=1");
  const orders = {
    steps: "1 3 4 2 5",
    own: "2 3 5 4 1",
    counter: "2 4 1 5 3",
    across: "3 5 1 4 2",
    zigzag: "1 3 5 4 2",
    step: "2 4 1 5 3",
  };
  for (const [variant, order] of Object.entries(orders)) {
    await app.select("Variant", variant);
    await app.settled();
    await expect(app.order).toHaveText(order.split(" "));
    await expect(app.page.locator(".status:not(:empty)")).toHaveCount(0);
  }
});

test("a huge circle is answered exactly, without the animation", async ({ app }) => {
  await app.open("v=1&view=count&n=41&step=3");
  await app.type("People", "10^100");
  await app.type("Step", "2");
  // For step 2 the survivor is twice what n has over a power of two, and one.
  await expect(app.headline).toHaveText(`Seat ${2n * (10n ** 100n - 2n ** 332n) + 1n}`);
  // The first lap takes the even seats, so the last seat leaves half way through.
  await app.type("Seat", "10^100");
  await expect(app.card("One seat")).toContainText(`leaves on turn ${10n ** 100n / 2n}.`);
  await expect(app.card("The count")).toContainText("too many to watch");
  await expect(app.button("Play")).toHaveCount(0);
});

test("a bad number is refused under its own box", async ({ app }) => {
  await app.open("v=1&view=count&n=41&step=3");
  await app.type("Step", "0");
  await expect(app.box("Step")).toHaveAccessibleDescription(/at least 1/);
  await app.type("Step", "2");
  await expect(app.headline).toHaveText("Seat 19");
  await expect(app.box("Step")).toHaveAttribute("aria-invalid", "false");
});

test("seats are chosen by keyboard", async ({ app, page }) => {
  await app.open("v=1&view=count&n=10&step=3");
  await app.settled();
  await page.getByText("More options").focus();
  for (const key of ["Tab", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(app.card("One seat")).toContainText("Seat 9 leaves on turn 3.");
});

test("a saving step says that it is about the plain game, where that is another", async ({
  app,
}) => {
  await app.open("v=1&view=count&n=5&variant=own&step=2&own=2+1+2+1+2&seat=3");
  await expect(app.card("One seat")).toContainText("In the game with the same step each time:");
  await app.button("Switch to step 2").click();
  await expect(app.headline).toHaveText("Seat 3");
  await expect(app.card("One seat")).not.toContainText("In the game with");
});

test("the circle shows own numbers, and says when a count goes round", async ({ app, page }) => {
  await app.open("v=1&view=count&n=4&variant=own&step=2&own=3+7+1+2&turn=2");
  await expect(page.locator(".seat .own")).toHaveText(["3", "7", "1", "2"]);
  await expect(page.locator(".commentary")).toHaveText(
    "Turn 2. Seat 3 says 1. The count goes right round twice. Seat 3 says 7 and leaves.",
  );
});

test("the options that the library declares have boxes", async ({ app, page }) => {
  await app.open("v=1&view=count&n=10&step=3");
  await app.more();
  await page.getByLabel("Zero based").check();
  await expect(app.order).toHaveText("2 5 8 1 6 0 7 4 9 3".split(" "));
  await app.button("Seat 0").click();
  await expect(app.card("One seat")).toContainText("Seat 0 leaves on turn 6.");
  await expect(page.locator(".seat.survivor > text")).toHaveText("3");
});

test("each method teaches itself, and any question can be asked", async ({ app }) => {
  await app.open("v=1&view=count&n=6&step=3&method=recursive");
  await expect(app.card("Why")).toContainText(/call/i);
  await app.select("Method", "array");
  await expect(app.card("Why")).toContainText("mod");
  await app.select("Method", "list");
  await expect(app.card("Why")).toContainText(/slow/i);
  await app.select("Question", "orbit");
  await app.type("Orbit", "1");
  await expect(app.card("Another question")).toContainText(/slow/i);
  await app.type("Orbit", "9");
  await expect(app.box("Orbit")).toHaveAttribute("aria-invalid", "true");
});

test("on the whole screen names are whole, and the survivor waits for the end", async ({
  app,
  page,
}) => {
  const long = "Maximiliane Featherstonehaugh-Cholmondeley";
  await app.open(`v=1&view=count&people=names&names=Ann%0A${long}%0ACy%0ADi&step=3`);
  await expect(page.locator(".seat .name").nth(1)).toContainText("…");
  await app.button("Full screen").click();
  await expect(page.locator(".seat .name").nth(1)).toHaveText(long);
  await expect(page.locator(".seat .name").nth(1)).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.locator(".seat.survivor")).toHaveCount(0);
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".centre .large")).toHaveText("Ann");
  await app.button("Leave full screen").click();

  await page.getByLabel("Hide the survivor").check();
  await expect(app.headline).toBeHidden();
  await expect(app.card("Why")).toBeHidden();
  await app.button("One turn on").click();
  await expect(app.order).toHaveText(["Cy"]);
  await page.getByRole("slider").fill("3");
  await expect(app.headline).toBeVisible();
});
