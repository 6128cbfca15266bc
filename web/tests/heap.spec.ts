import { expect, test } from "./page";

test("it opens on the divisor game, with table, plot, pattern and reasons", async ({ app }) => {
  await app.openView("Heap games");
  await expect(app.box("Rule")).toHaveValue("n - d for d in divisors(n) if d < n");
  await expect(app.headline).toHaveText("First player");
  await app.type("Up to heap", "8");
  await expect(app.card("Table and plot").locator("dd")).toHaveText([..."001020103"]);
  await expect(app.card("Table and plot").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(app.card("Pattern").locator(".badge")).toHaveText("Proved");
  await expect(app.card("Why").locator(".conclusion")).toContainText(/first player wins/i);
  await app.type("Heaps", "10^30+1");
  await expect(app.headline).toHaveText("Second player");
});

test("a picked game has its proved period, and a guess is called one", async ({ app }) => {
  await app.openView("Heap games");
  await app.select("Game", "kayles");
  await expect(app.box("Rule")).toHaveValue("0.77");
  await expect(app.card("Pattern").locator(".finding")).toContainText("12");
  await expect(app.card("Pattern").locator(".badge")).toHaveText("Proved");
  await app.type("Rule", "n - k for k in powers(2) if k * k > 0");
  await expect(app.card("Pattern").locator(".badge")).toHaveText("Conjectured, not proved");
});

test("a bad rule is marked in place as it is typed", async ({ app, page }) => {
  await app.openView("Heap games");
  await app.box("Rule").fill("n - d for d in divisor(n) if d < n");
  await expect(page.locator(".rule mark")).toHaveText("divisor");
  await expect(app.box("Rule")).toHaveAccessibleDescription(/divisors/);
  await expect(app.card("Who wins").locator(".body")).toHaveAttribute("inert");
  await app.box("Rule").fill("n - k for k in {1, 2}");
  await expect(app.headline).toHaveText("Second player");
  await expect(page.locator(".rule mark")).toHaveCount(0);
});

test("hints win a whole game", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=kayles&heaps=7+5&table=9");
  await expect(app.button("7 → 1 + 4")).toBeVisible();
  await app.winByHints();
  await expect(page.locator(".ending")).toHaveText("You win.");
});

test("a slip loses, is pointed out, and can be taken back", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=divisor&heaps=4&table=9&conjecture=1");
  await app.button("4 − 2 = 2").click();
  await expect(page.locator(".news")).toContainText("You lose.");
  await expect(page.locator(".news")).toContainText("lost on your move 1");
  await app.button("Undo").click();
  await expect(app.button("4 − 1 = 3")).toBeVisible();
  await page.getByLabel("The solver opens").check();
  await expect(page.locator(".log li")).toHaveText(["Solver 4 − 1 = 3"]);
});

test("a typed move is played, or refused with its text kept", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=nim&heaps=500+400&table=9");
  await app.box("Any other move").fill("500 -> 600");
  await page.keyboard.press("Enter");
  await expect(page.locator(".match .error").first()).toContainText("must get smaller");
  await expect(app.box("Any other move")).toHaveValue("500 -> 600");
  await app.box("Any other move").fill("500 -> 300");
  await app.button("Move").click();
  await expect(page.locator(".log li")).toHaveText(["You 500 → 300", "Solver 400 → 300"]);
  await expect(app.box("Any other move")).toHaveValue("");
  await expect(app.card("Who wins").getByText("about the start")).toBeVisible();
});

test("a move can be typed just as the page writes it", async ({ app, page }) => {
  const moves = [
    ["kayles&heaps=61", "61 -> 30+30", "61 → 30 + 30"],
    ["kayles&heaps=62", "62 → 30 + 31", "62 → 30 + 31"],
    ["divisor&heaps=12", "12 − 4 = 8", "12 − 4 = 8"],
    ["nim&heaps=5+2+5", "5 → 1 (heap 3)", "5 → 1 (heap 3)"],
  ] as const;
  for (const [game, typed, played] of moves) {
    await app.open(`v=1&view=heap&table=3&limit=50&game=${game}`);
    await app.box("Any other move").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.locator(".log li").first()).toHaveText(`You ${played}`);
  }
});

test("a move changes the heap that was clicked, and a double click makes one", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=heap&game=nim&heaps=5+2+5&table=3");
  await expect(app.card("Who wins").getByText("about the start")).toBeHidden();
  await page.locator(".pile").nth(2).getByRole("button", { name: "5 → 4" }).click();
  await expect(page.locator(".pile .size")).toHaveText(["5", "1", "4"]);
  await page.locator(".move").first().hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.locator(".log li")).toHaveCount(4);
  await page.locator(".move").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.settled();
  await expect(page.locator(".log li")).toHaveCount(4);
});

test("heaps that could mean two things are not guessed at", async ({ app }) => {
  await app.open("v=1&view=heap&game=nim&heaps=1&table=3");
  for (const heaps of ["10^18 +1", "1 000 000"]) {
    await app.type("Heaps", heaps);
    await expect(app.box("Heaps")).toHaveAttribute("aria-invalid", "true");
    await app.type("Heaps", "2\n4 4");
    await expect(app.box("Heaps")).toHaveAttribute("aria-invalid", "false");
    await expect(app.headline).toHaveText("Second player");
  }
});

test("likely slips get the right suggestion", async ({ app }) => {
  await app.open("v=1&view=heap&game=nim&heaps=2&table=3");
  const slips = {
    im: /nim/,
    "Take:1,3": /take:1,3/,
    "take 1,3,4": /take:1,3,4/,
    "n - k for k im 1..3": /\bin\b/,
  };
  for (const [slip, mend] of Object.entries(slips)) {
    await app.type("Rule", slip);
    await expect(app.box("Rule")).toHaveAccessibleDescription(mend);
  }
});

test("misère play has wins and losses in place of values", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=take:1..3&heaps=5&table=5");
  await page.getByLabel("Misère").check();
  await expect(app.headline).toHaveText("Second player");
  await expect(app.card("Table and plot").locator("dd")).toHaveText([..."WLWWWL"]);
  await app.settled();
  await expect(page.locator(".status:not(:empty)")).toHaveCount(0);
});

test("long work holds nothing up, and can be stopped", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=treblecross&heaps=9&table=9&limit=1e6");
  const pattern = app.card("Pattern");
  await expect(pattern.getByRole("progressbar")).toBeVisible();
  await app.type("Heaps", "2");
  await expect(app.headline).toHaveText("Second player");
  await expect(pattern.getByRole("progressbar")).toBeVisible();

  const workers = page.workers().length;
  await pattern.getByRole("button", { name: "Stop" }).click();
  await expect(pattern).toContainText("Stopped.");
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
  await pattern.getByRole("button", { name: "Try again" }).click();
  await expect(pattern.getByRole("progressbar")).toBeVisible();
  await app.type("Search as far as heap", "300");
  await expect(pattern.locator(".badge")).toHaveText("No pattern found");
});

test("one Stop stops every part, and a corrected error goes at once", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=treblecros&heaps=900000&table=900000&limit=1e6");
  await expect(app.box("Rule")).toHaveAccessibleDescription(/treblecross/);
  await app.settled();
  await expect(page.locator(".status:not(:empty)")).toHaveText(["See the message under “Rule”."]);
  await app.type("Rule", "treblecross");
  await expect(app.card("Pattern").getByRole("progressbar")).toBeVisible();
  await expect(app.card("Who wins").getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
  await app.button("Stop").first().click();
  await expect(app.card("Pattern")).toContainText("Stopped.");
  await app.settled();
});

test("a refusal appears once, and names the box that lifts it", async ({ app, page }) => {
  const rule = encodeURIComponent("n - k for k in powers(2) if k * k > 0");
  await app.open(`v=1&view=heap&game=${rule}&heaps=10^30&table=9&limit=100&max-work=1e9`);
  await app.settled();
  await expect(page.locator(".refusal")).toHaveText([/“Conjecture”/]);
  await page.getByLabel("Conjecture", { exact: true }).check();
  await expect(app.card("Who wins").locator(".badge")).toHaveText("Conjectured, not proved");
});
