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
  await app.type("Rule", "n - k for k in powers(2)");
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
  for (let moves = 0; !(await page.locator(".ending").isVisible()); moves += 1) {
    await app.button("Hint").click();
    await page.locator(".hinted").first().click();
    await expect(page.locator(".log .yours")).toHaveCount(moves + 1);
  }
  await expect(page.locator(".ending")).toHaveText("You win.");
});

test("a slip loses, is pointed out, and can be taken back", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=divisor&heaps=4&table=9");
  await app.button("4 − 2 = 2").click();
  await expect(page.locator(".news")).toContainText("You lose.");
  await expect(page.locator(".news")).toContainText("lost on your move 1");
  await app.button("Undo").click();
  await expect(app.button("4 − 1 = 3")).toBeVisible();
  await page.getByLabel("The solver opens").check();
  await expect(page.locator(".log li")).toHaveText(["Solver 4 − 1 = 3"]);
});

test("a typed move is played, or refused with the reason", async ({ app, page }) => {
  await app.open("v=1&view=heap&game=nim&heaps=500+400&table=9");
  await app.box("Any other move").fill("500 -> 600");
  await page.keyboard.press("Enter");
  await expect(page.locator(".news")).toContainText("must get smaller");
  await app.box("Any other move").fill("500 -> 300");
  await app.button("Move").click();
  await expect(page.locator(".log li")).toHaveText(["You 500 → 300", "Solver 400 → 300"]);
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
  await expect(page.locator("[aria-busy=true]")).toHaveCount(1);

  const workers = page.workers().length;
  await pattern.getByRole("button", { name: "Stop" }).click();
  await expect(pattern).toContainText("Stopped.");
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
  await pattern.getByRole("button", { name: "Try again" }).click();
  await expect(pattern.getByRole("progressbar")).toBeVisible();
  await app.type("Search as far as heap", "300");
  await expect(pattern.locator(".badge")).toHaveText("No pattern found");
});

test("work past a limit is refused with the library's reason", async ({ app }) => {
  await app.open("v=1&view=heap&game=squares&heaps=10^30&table=9&limit=100");
  await expect(app.card("Who wins").locator(".refusal")).toContainText("limit");
});
