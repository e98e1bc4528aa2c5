import { test as base, expect } from "@playwright/test";
import { App } from "./app.ts";
import { Host } from "./host.ts";
import { builtRelease, type Release } from "./release.ts";

/** Each test gets a host of its own, and so an origin with nothing stored. */
export const test = base.extend<{ host: Host; app: App; openTab(): Promise<App> }, { release: Release }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  release: [({}, use) => use(builtRelease()), { scope: "worker" }],
  async host({ release }, use) {
    const host = new Host(release);
    await host.start();
    await use(host);
    host.stop();
  },
  async app({ page, host }, use) {
    const uncaught: Error[] = [];
    page.on("pageerror", (error) => uncaught.push(error));
    // CodeMirror catches what its extensions throw, and only logs it.
    page.on(
      "console",
      (message) => /plugin crashed/.test(message.text()) && uncaught.push(new Error(message.text())),
    );
    await use(await App.open(page, host.url()));
    expect(uncaught.filter(({ message }) => !message.includes("on purpose"))).toEqual([]);
  },
  openTab: ({ context, host }, use) => use(async () => App.open(await context.newPage(), host.url())),
});
