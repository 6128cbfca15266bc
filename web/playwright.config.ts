import { defineConfig } from "@playwright/test";

// A browser calls home unasked, and the tests need no host but their own.
const OFFLINE = [
  "--disable-background-networking",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/test-results",
  forbidOnly: true,
  reporter: "list",
  // Generous, since nothing here is timed and the machine may be busy.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    // Without CHROMIUM it is the browser that Playwright downloaded.
    launchOptions: { executablePath: process.env.CHROMIUM, args: OFFLINE },
  },
});
