import { expect, test } from "./page";

test("Wythoff's game has its grid, its proved pattern and a click to pick", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=game&rule=wythoff&position=4+7");
  await expect(app.headline).toHaveText("Second player");
  await expect(app.card("Pattern").locator(".badge")).toHaveText("Proved");
  // The pairs 0 0, 1 2, 3 5, 4 7, 6 10, 8 13 and 9 15, both ways round.
  await expect(page.locator(".outcomes .lost")).toHaveCount(13);
  await expect(app.button("4 7: lost")).toHaveAttribute("aria-pressed", "true");
  await app.button("5 7: won").click();
  await expect(app.box("Position")).toHaveValue("5 7");
  await expect(app.card("Who wins")).toContainText("(3, 5)");
  await expect(app.button("5 7: won")).toHaveAttribute("aria-pressed", "true");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(app.box("Position")).toHaveValue("6 7");
});

test("the grid follows the rule as it is typed", async ({ app, page }) => {
  await app.open("v=1&view=game&rule=wythoff&position=2+2&grid=2");
  await app.box("Rule").fill("(a, b) -> (a-1, b); (a, c)");
  await expect(page.locator(".set-up .rule mark")).toHaveText("c");
  await app.box("Rule").fill("(a, b) -> (a-1, b); (a, b-1)");
  await expect(page.locator(".outcomes button")).toHaveText([..."LWLWLWLWL"]);
  // The position is now a sum, which has no place in a grid.
  await app.box("Rule").fill("n -> n-2");
  await expect(page.locator(".outcomes button")).toHaveText([..."LLW"]);
});

test("a claim is proved, or refuted with a position to look at", async ({ app }) => {
  await app.open("v=1&view=game&rule=wythoff&position=1+2");
  await app.button("two heaps").click();
  const [box, claim] = ["The lost positions are those where", app.card("Your own claim")];
  await app.type(box, "a == b");
  await expect(claim.locator(".badge")).toHaveText("Proved");
  await app.type(box, "a == b and a < 3");
  await claim.getByRole("button", { name: "Look at (3, 3)" }).click();
  await expect(app.headline).toHaveText("Second player");
  await app.type(box, "a == z");
  await expect(claim.locator("mark")).toHaveText("z");
});

test("hints win a whole game", async ({ app, page }) => {
  await app.open("v=1&view=game&rule=wythoff&position=5+9");
  await app.winByHints();
  await expect(page.locator(".ending")).toHaveText("You win.");
});

test("every game of the gallery is answered, drawn and ready to play", async ({ app, page }) => {
  await app.open("v=1&view=game&rule=wythoff&position=2+1");
  for (const game of await page.locator(".gallery button").all()) {
    await game.click();
    await expect(page.locator(":is(.answer, .values, .match) [aria-busy=true]")).toHaveCount(0);
    await expect(page.locator(":is(.answer, .values, .match) .status:not(:empty)")).toHaveCount(0);
    await expect(page.locator(".outcomes [aria-pressed=true]")).toHaveCount(1);
    await expect(page.locator(".move").first()).toBeVisible();
  }
});

test("a move is typed as the page writes it, with its score", async ({ app, page }) => {
  await app.open("v=1&view=game&rule=wythoff&position=5+9");
  await expect(app.button("(5, 3)")).toBeVisible();
  await app.box("Any other move").fill("(5, 3)");
  await page.keyboard.press("Enter");
  await expect(page.locator(".log li").first()).toHaveText("You (5, 3)");
  await app.button("points").click();
  await expect(app.button("to 2, gaining 3")).toBeVisible();
  await app.box("Any other move").fill("to 2, gaining 3");
  await page.keyboard.press("Enter");
  await expect(page.locator(".log li").first()).toHaveText("You to 2, gaining 3");
});

test("a question about a region has a box for it", async ({ app }) => {
  await app.open("v=1&view=game&rule=wythoff&position=4+7&ask=count-lost");
  await app.type("Region", "0..15 0..15");
  await expect(app.card("Another question").locator("pre").first()).toContainText("is 13.");
});

test("a rule that fails only away from the position is not marked as wrong", async ({
  app,
  page,
}) => {
  const rule = encodeURIComponent("i -> i-1 gain v[i] if i > 0");
  await app.open(`v=1&view=game&rule=${rule}&position=2&set=v%3D[1,2,3]`);
  await expect(app.headline).toHaveText("First player");
  await expect(app.card("Won and lost positions").locator(".refusal")).toBeVisible();
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
  await app.type("Up to", "2");
  await expect(page.locator(".outcomes button")).toHaveText([..."DWW"]);
});
