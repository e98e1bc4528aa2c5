/// <reference lib="dom" />

import type { Socket } from "node:net";
import { type Browser, chromium, type Page } from "@playwright/test";
import { sumBy } from "es-toolkit/math";
import { findBrowser } from "../build/browser.ts";
import { serve } from "../cli/serve-command.ts";

const EDITOR = ".cm-content";

/** In milliseconds. */
const PATIENCE = 300_000;

export interface Visit {
  readonly browser: Browser;
  readonly page: Page;
  /** All that the server has sent so far. */
  bytesSent(): number;
}

/** Opens a built editor in a new browser, with nothing cached. Each input event leaves the mark `input`. */
export async function firstVisit<T>(site: string, work: (visit: Visit) => Promise<T>): Promise<T> {
  const { server, url } = await serve(site, 0);
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket));
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(url);
    await page.locator(".welcome").waitFor();
    await page.evaluate(() => {
      for (const event of ["paste", "beforeinput"])
        addEventListener(event, () => performance.mark("input"), true);
    });
    const bytesSent = () => sumBy(sockets, ({ bytesWritten }) => bytesWritten);
    return await work({ browser, page, bytesSent });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Pastes over the whole text. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.locator(EDITOR).press("ControlOrMeta+a");
  await page.locator(EDITOR).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Seconds from the latest input event until every check has seen the whole text. Throws if one could not. */
export async function untilChecked(page: Page): Promise<number> {
  await page.locator(".work-progress").waitFor({ state: "attached" });
  const waited = await page.waitForFunction(
    () =>
      !document.querySelector(".work-progress") &&
      performance.now() - (performance.getEntriesByName("input").at(-1)?.startTime ?? 0),
    undefined,
    { polling: 20 },
  );
  if (await page.getByRole("button", { name: "Try again" }).isVisible()) throw new Error("A check failed.");
  return Number(await waited.jsonValue()) / 1000;
}
