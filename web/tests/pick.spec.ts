import { expect, test } from "./page";

test("it opens on a ring, with each opening under each opponent", async ({ app }) => {
  await app.openView("Ring and row");
  await expect(app.card("Who wins")).toContainText("Winning openings: 5 of 8.");
  await expect(app.card("Every opening").locator(".outcome")).toHaveCount(24);
  await expect(app.card("Why").locator(".conclusion")).toContainText("5");
  await expect(app.card("A best game").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("the opponents differ", async ({ app }) => {
  await app.openView("Ring and row");
  await app.choose("Row");
  await app.type("Numbers", "1 9 2 3");
  // After the 3, greed takes the 2; after the 1, only a friend leaves the 9.
  await expect(app.card("Every opening").locator(".outcome")).toHaveText([
    ...["loss −7", "loss −7", "win +5"],
    ...["win +9", "win +9", "win +9"],
  ]);
});

test("a whole game is played by clicking", async ({ app, page }) => {
  await app.open("v=1&view=pick&shape=row&values=1+5+233+7");
  await expect(app.button("Seat 2: 5")).toBeDisabled();
  await app.button("Seat 1: 1").click();
  await expect(page.locator(".tile.solvers")).toHaveCount(1);
  await app.button("Seat 3: 233").click();
  await expect(page.locator(".ending")).toHaveText("You win.");
  await expect(page.locator(".score")).toHaveText("234 you 12 solver");
  await app.button("Start again").click();
  await expect(page.locator(".score")).toHaveText("0 you 0 solver");
});

test("a whole game is played by keyboard", async ({ app, page }) => {
  await app.openView("Ring and row");
  await app.button("Seat 1: 4").focus();
  for (const taken of [1, 2, 3, 4]) {
    await page.keyboard.press("Enter");
    await expect(page.locator(".tile.solvers")).toHaveCount(taken);
  }
  await expect(page.locator(".ending")).toBeVisible();
});

test("shuffling keeps the numbers, ranges included, and new ones keep their count", async ({
  app,
}) => {
  await app.open("v=1&view=pick&values=1..30");
  const numbers = async (): Promise<number[]> => {
    return (await app.box("Numbers").inputValue()).split(" ").map(Number);
  };
  await app.button("Shuffle").click();
  await expect(app.box("Numbers")).not.toHaveValue("1..30");
  const [shuffled, sorted] = [await numbers(), Array.from({ length: 30 }, (_, at) => at + 1)];
  expect(shuffled).not.toEqual(sorted);
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(sorted);
  await app.button("New numbers").click();
  await expect.poll(numbers).not.toEqual(shuffled);
  expect(await numbers()).toHaveLength(30);
});

test("choosing a greedy opponent gives you the opening back", async ({ app, page }) => {
  await app.open("v=1&view=pick&shape=row&values=1+5+233+7&second=1");
  await expect(page.locator(".tile.solvers")).toHaveCount(1);
  await app.select("Opponent", "greedy");
  await expect(app.button("Seat 1: 1")).toBeEnabled();
  await expect(page.getByLabel("The solver opens")).toBeHidden();
});

test("a contest's input and a program's list are read as the command reads them", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=pick&values=1");
  await app.type("Numbers", "8\n4 10 5 2 9 8 1 7");
  await expect(app.card("Who wins")).toContainText("Winning openings: 5 of 8.");
  await app.type("Numbers", "nums = [1,5,233,7]");
  await expect(page.locator(".tile b")).toHaveText(["1", "5", "233", "7"]);
  await app.type("Numbers", "2\n7\n9");
  await expect(app.box("Numbers")).toHaveAccessibleDescription(/“Counted: yes”/);
  await app.more();
  await app.select("Counted", "yes");
  await expect(page.locator(".tile b")).toHaveText(["7", "9"]);
});

test("a link carries the numbers of a pasted sheet, and nothing else of it", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=pick&values=1&column=Mark");
  await app.type("Numbers", "Name\tAge\tMark\nAnn\t12\t71\nBo\t13\t64\nCy\t12\t38");
  await expect(page.locator(".tile b")).toHaveText(["71", "64", "38"]);
  await expect(page).toHaveURL(/view=pick&values=71\+64\+38$/);
});
