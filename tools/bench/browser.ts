/// <reference lib="dom" />
import { type Browser, chromium, type Page } from "@playwright/test";
import { findBrowser } from "../build/browser.ts";
import { serve } from "../cli/serve-command.ts";
import { table } from "../table.ts";
import { medians } from "./medians.ts";
import type { Statutes } from "./statutes.ts";

const EDITOR = ".cm-content";
const KEY_DELAY = 80;

/** The terms check sees one paragraph at a time. The typos check sees the whole document. */
const SLIPS = {
  warmUp: "第一条　船舶を停泊させようとする物は、港長の許可を受けなければならない。",
  pasted: "　許可を受けた物は、その旨を届け出なければならない。",
  term: "　これに違反した物は、十万円以下の過料に処する。",
  typo: "　港長は、当該船舶の所有者に通知するものととする。",
};

/** Milliseconds from the latest input event until the last line holds `text` and an underline. */
async function untilUnderlined(page: Page, text: string): Promise<number> {
  const waited = await page.waitForFunction(
    (text) => {
      const line = document.querySelector(".cm-line:last-child");
      const isUnderlined = line?.textContent === text && line.querySelector(".cm-lintRange");
      return (
        isUnderlined && performance.now() - (performance.getEntriesByName("input").at(-1)?.startTime ?? 0)
      );
    },
    text,
    { timeout: 120_000 },
  );
  return Number(await waited.jsonValue());
}

async function paste(page: Page, text: string): Promise<void> {
  await page.locator(EDITOR).press("ControlOrMeta+a");
  await page.locator(EDITOR).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Types while the rest of the statute is still being checked, which is the hard case. */
async function type(page: Page, text: string): Promise<{ edit: number; longestTask: number }> {
  await page.keyboard.press("Enter");
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    return durations;
  });
  for (const character of text) {
    await page.waitForTimeout(KEY_DELAY);
    await page.keyboard.insertText(character);
  }
  const edit = await untilUnderlined(page, text);
  return { edit, longestTask: Math.max(...(await tasks.jsonValue())) };
}

async function visit(browser: Browser, url: string, statute: string) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(() => {
    for (const event of ["paste", "beforeinput"])
      addEventListener(event, () => performance.mark("input"), true);
  });
  await paste(page, SLIPS.warmUp);
  const cold = await untilUnderlined(page, SLIPS.warmUp);
  await paste(page, `${statute}\n${SLIPS.pasted}`);
  const first = await untilUnderlined(page, SLIPS.pasted);
  const { edit, longestTask } = await type(page, SLIPS.term);
  const { edit: documentEdit } = await type(page, SLIPS.typo);
  await page.close();
  return { cold, first, edit, documentEdit, longestTask };
}

const FIGURES = [
  ["cold", "First suggestion of a first visit, with the download from loopback"],
  ["first", "From pasting the statute to its first visible suggestion"],
  ["edit", "From the last keystroke to a paragraph check's suggestion"],
  ["documentEdit", "From the last keystroke to a document check's suggestion"],
  ["longestTask", "Longest main-thread task while typing (0: none over 50)"],
] as const;

export async function benchBrowser(statutes: Statutes, rounds: number): Promise<string[]> {
  const { server, url } = await serve("dist", 0);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const [small, large] = [statutes.opening(10_000), statutes.opening(800_000)];
  try {
    const median = await medians([small, large], rounds, (statute) => visit(browser, url, statute));
    const rows = FIGURES.map(([figure, title]) => {
      const [ofSmall, ofLarge] = [median(small, figure), median(large, figure)];
      return [
        title,
        ofSmall.toFixed(0),
        ofLarge.toFixed(0),
        ofSmall > 0 ? (ofLarge / ofSmall).toFixed(2) : "",
      ];
    });
    const header = ["Milliseconds", "10,000 characters", "800,000", "Ratio"];
    return [table(`In Chromium ${browser.version()}`, header, rows)];
  } finally {
    await browser.close();
    server.close();
  }
}
