import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "target/playwright",
  // The tools of Kattis are made for Linux alone.
  testIgnore: process.platform === "linux" ? [] : ["kattis.spec.js"],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, since nothing here measures speed and a CI machine may be slow.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
