import { alone, expect, FILE, test } from "./page";

// Links like these have been handed out. Add to them, and never change one.
test.describe("links of version 1 still open", () => {
  test("counting out", async ({ app, page }) => {
    await app.open(
      "v=1&view=count&people=names&names=Ann%0ABo%0A%E5%88%98%E6%B4%8B%0ADi%0AEd&variant=steps&steps=2%2C+3&start=2&reverse=1&seat=3&turn=2",
    );
    const order = app.card("Order of leaving").getByRole("listitem");
    await expect(order).toHaveText(["Ann", "刘洋", "Ed", "Di", "Bo"]);
    await expect(app.card("One seat")).toContainText("刘洋 leaves on turn 2.");
    await expect(page.getByRole("slider")).toHaveValue("2");
  });

  test("a heap game", async ({ app, page }) => {
    await app.open(
      "v=1&view=heap&game=n+-+k+for+k+in+L..R&set=L%3D1%3B+R%3D3&misere=1&heaps=10&table=5&limit=500&second=1&moves=10+-%3E+9%3B9+-%3E+7",
    );
    await expect(app.card("Table and plot").locator("dd")).toHaveText([..."WLWWWL"]);
    const moves = ["Solver 10 → 9", "You 9 → 7", "Solver 7 → 5"];
    await expect(page.locator(".log li")).toHaveText(moves);
  });

  test("the divisor game, whose moves are amounts", async ({ app, page }) => {
    await app.open("v=1&view=heap&game=divisor&heaps=12&table=47&limit=2000&moves=3%3B3");
    await expect(page.locator(".pile .size")).toHaveText("6");
  });

  test("a ring", async ({ app, page }) => {
    await app.open("v=1&view=pick&shape=ring&values=2+8+1+10+9&score=sum&opponent=greedy&moves=2");
    await expect(app.card("Who wins")).toContainText("18 to 12");
    await expect(page.locator(".score")).toHaveText("8 you 2 solver");
  });
});

alone("a copied link restores what was typed and played", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openView("Ring and row");
  await app.type("Numbers", "3, 1e1 -7 2^3 5");
  await app.choose("Sum");
  await app.button("Seat 2: 10").click();
  await expect(page.locator(".log li")).toHaveCount(2);
  const before = await page.locator(".match").innerText();
  await app.button("Copy link").click();
  await expect(app.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());

  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.box("Numbers")).toHaveValue("3, 1e1 -7 2^3 5");
  await expect(page.locator(".match")).toHaveText(before, { useInnerText: true });
});

test("a view keeps its state while another is open, and Back returns to it", async ({
  app,
  page,
}) => {
  await app.open();
  await app.type("People", "10");
  await page.getByRole("link", { name: "Heap games" }).click();
  await expect(app.headline).toHaveText("First player");
  await page.getByRole("link", { name: "Counting out" }).click();
  await expect(app.headline).toHaveText("Seat 4");
  await page.goBack();
  await expect(app.headline).toHaveText("First player");
});

test("a link of an unknown version says so, and stays in the address", async ({ app, page }) => {
  await app.open("v=99&view=count&n=7");
  await expect(page.getByRole("alert")).toContainText("newer release");
  await expect(app.headline).toHaveText("Seat 31");
  expect(page.url()).toBe(`${FILE}#v=99&view=count&n=7`);
});

test("markup in a link's names and rules stays text", async ({ app, page }) => {
  const [bold, image] = ["<b>Kim</b>", "<img src=x onerror=alert(1)>"];
  const names = encodeURIComponent([bold, image, "</script>&amp;"].join("\n"));
  await app.open(`v=1&view=count&people=names&names=${names}&step=3&seat=1`);
  await expect(app.headline).toHaveText(image);
  await expect(app.card("One seat")).toContainText(`${bold} leaves on turn 2.`);
  await expect(app.card("Why")).toContainText(bold);
  await expect(app.card("The whole game").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.locator("main b, main img:not(.picture)")).toHaveCount(0);

  await app.open(`v=1&view=heap&heaps=3&table=3&game=${encodeURIComponent(`n - ${image}`)}`);
  await expect(page.locator(".rule mark")).toBeAttached();
  await expect(page.locator(".rule > div")).toHaveText(`n - ${image}`);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("two quick presses of Back leave the earlier entries as they were", async ({ app, page }) => {
  await app.open("v=1&view=count&n=10&step=3");
  await app.open("v=1&view=heap&game=nim&heaps=3&table=3");
  await app.open("v=1&view=pick&values=1+2+3");
  // A change of the later view comes between the step back and the page's hearing of it.
  await page.evaluate(() => {
    const change = (): unknown =>
      document.querySelector("main .check input")?.dispatchEvent(new Event("change"));
    addEventListener("popstate", change);
    addEventListener("popstate", () => history.back(), { once: true });
    addEventListener(
      "hashchange",
      () => location.hash.includes("count") && removeEventListener("popstate", change),
    );
    history.back();
  });
  await expect(app.headline).toHaveText("Seat 4");
  await page.goForward();
  await expect(app.box("Heaps")).toHaveValue("3");
});
