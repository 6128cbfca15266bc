import { expect, test } from "./page";

const SHEET = [
  "No\tName\tEmail\tMark",
  "1\tAnn\tann@example.org\t71",
  "2\t刘洋\tliu@example.org\t64",
  "3\tCy, Jr\tcy@example.org\t38",
].join("\n");

test("a link carries the names of a pasted sheet, and nothing else of it", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=count&people=names&names=Al&step=2");
  await app.type("Names", SHEET);
  await expect(app.order).toHaveText(["刘洋", "Ann", "Cy, Jr"]);
  const link = page.url().split("#")[1] ?? "";
  expect(new URLSearchParams(link).get("names")).toBe("Ann\n刘洋\nCy, Jr");
  expect(link).not.toMatch(/example|71|Mark/);

  await app.choose("A number");
  expect(page.url()).not.toMatch(/names|Ann/);
  // The teacher's own tab still has the sheet.
  await page.getByRole("link", { name: "Heap games" }).click();
  await page.getByRole("link", { name: "Counting out" }).click();
  await app.choose("Names");
  await expect(app.box("Names")).toHaveValue(SHEET);

  await page.goto("about:blank");
  await app.open(link);
  await expect(app.order).toHaveText(["刘洋", "Ann", "Cy, Jr"]);
});

test("an old link with a whole sheet opens, and is not passed on", async ({ app, page }) => {
  await app.open(
    `v=1&view=count&people=names&column=Email&step=2&names=${encodeURIComponent(SHEET)}`,
  );
  await expect(app.headline).toHaveText("cy@example.org");
  expect(page.url()).not.toMatch(/Mark|Jr/);
});

test("the pasted table shows who is seated, and a click changes that", async ({ app, page }) => {
  await app.open(`v=1&view=count&people=names&step=1&names=${encodeURIComponent(SHEET)}`);
  const table = page.locator(".sheet");
  await expect(table.locator(".skipped .chosen")).toHaveText(["Name"]);
  await expect(app.button("Column 2")).toHaveAttribute("aria-pressed", "true");
  await table.getByText("刘洋").click();
  await expect(app.order).toHaveText(["Ann", "Cy, Jr"]);
  await page.getByLabel("Seat line 1").check();
  await expect(app.order).toHaveText(["Name", "Ann", "Cy, Jr"]);
  await app.button("Column 3").click();
  await expect(app.order).toHaveText(["Email", "ann@example.org", "cy@example.org"]);

  await app.type("Names", "Child\nAnn\nBo");
  await expect(table.locator(".chosen")).toHaveText(["Child", "Ann", "Bo"]);
  await expect(app.order).toHaveText(["Ann", "Bo"]);
});

test("two equal names are told apart", async ({ app, page }) => {
  await app.open("v=1&view=count&people=names&names=Kim%0ABo%0AKim&step=2");
  await expect(app.order).toHaveText(["Bo", "Kim (seat 1)", "Kim (seat 3)"]);
  await expect(app.headline).toHaveText("Kim (seat 3)");
  await expect(page.locator(".seat .name")).toHaveText([/Kim.*1/, "Bo", /Kim.*3/]);
});

test("a row that may be no person is asked about, and a click settles it", async ({
  app,
  page,
}) => {
  await app.open("v=1&view=count&people=names&names=Al&step=1");
  await app.type("Names", "No\tName\n1\tAnn\n2\t#REF!\n3\tBo\n4\tCy");
  await expect(page.locator(".sheet .doubtful .chosen")).toHaveText("#REF!");
  await expect(page.locator(".refusal")).toHaveText([/“Lines: /]);
  await page.getByLabel("Seat line 3").click();
  await expect(app.order).toHaveText(["Ann", "Bo", "Cy"]);
});
