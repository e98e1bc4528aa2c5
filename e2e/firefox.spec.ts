import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
// Playwright cannot drive the Firefox that users have, only a build of its own.
import puppeteer from "puppeteer-core";
import { findCommand } from "../tools/build/browser.ts";
import { test } from "./support/test.ts";

const executablePath = findCommand(["firefox-esr"]);

test.skip(!executablePath, "firefox-esr is not installed.");

test("in Firefox, it checks and opens files with no network", async ({ host }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() => page.$$eval(selector, (all) => all.map((one) => one.textContent).join()))
        .toContain(text);
    await page.goto(host.url());
    await page.locator(".sample").click();
    await expectText(".card", "者");
    await expectText(".status-bar", "Ready offline");
    await expectText(".status-bar", "Saved on this device");

    host.stop();
    await page.reload();
    await expectText(".card", "者");
    const file = info.outputPath("bill.txt");
    writeFileSync(file, "第一条　灯台（無人のものを除くの管理者は、毎年点検しなければならない。");
    await (await page.$("input[type=file]"))?.uploadFile(file);
    await expectText(".card[data-rule='parentheses/unbalanced']", "（");
  } finally {
    await browser.close();
  }
});

test("in Firefox, each empty cell of a new row takes what is typed in it", async ({ host }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const cells = () => page.$$eval(".cm-tableCell", (all) => all.map((one) => one.textContent).join("|"));
    await page.goto(host.url());
    const file = info.outputPath("fees.html");
    writeFileSync(
      file,
      "<p>第1条　使用料は、次のとおりとする。<table><tr><td>大人<td>1回<td>300円</table><p>以上",
    );
    await (await page.waitForSelector("input[type=file]"))?.uploadFile(file);
    await page.locator(".cm-tableCell").click();
    await page.locator(".cm-tableTools button:nth-child(2)").click();
    await expect.poll(cells).toBe("大人|1回|300円|||");
    for (const [i, text] of ["ab", "cd", "ef"].entries()) {
      if (i > 0) await page.keyboard.press("Tab");
      await page.keyboard.type(text);
    }
    await expect.poll(cells).toBe("大人|1回|300円|ab|cd|ef");
  } finally {
    await browser.close();
  }
});
