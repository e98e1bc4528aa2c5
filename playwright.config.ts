import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/build/browser.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  forbidOnly: Boolean(process.env.CI),
  // A page that checks Japanese holds the whole dictionary.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    launchOptions: {
      executablePath: findBrowser(),
      // A name for the tests' own server that browsers do not trust as they do localhost.
      args: ["--host-resolver-rules=MAP intranet.test 127.0.0.1"],
    },
  },
});
