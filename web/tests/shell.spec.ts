import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { alone, expect, FILE } from "./page";

alone("from a static host it asks for nothing but itself", async ({ app, page }) => {
  const asked: unknown[] = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(FILE));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/class/page.html`);
    await expect(app.headline).toHaveText("Seat 31");
    await app.settled();
    expect(asked).toEqual(["/class/page.html"]);
  } finally {
    host.close().closeAllConnections();
  }
});

alone("it is dark with the system, until the button says otherwise", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.button("Dark colours").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});
