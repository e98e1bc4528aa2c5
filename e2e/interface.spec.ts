import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";
import { BRACKETED, SLOVAK_TRANSCRIPT, UNCLOSED } from "./support/texts.ts";

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`${colorScheme} and ${width} pixels wide, it fits and has no axe violations`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    await expectAccessible(page);

    await app.paste([SLOVAK_TRANSCRIPT, UNCLOSED, BRACKETED].join("\n").replaceAll(",", ""));
    await app.checked();
    await page.keyboard.press("F8");
    await expect(app.currentCard).toBeVisible();
    await expectAccessible(page);

    await app.editor.press("ControlOrMeta+End");
    await page.getByRole("tab", { name: "Sentence" }).click();
    await expectAccessible(page);

    await app.button("Documents").click();
    await expectAccessible(page);
  });
}

test("the interface follows the browser's language until another is chosen", async ({ browser, host }) => {
  for (const [locale, documents] of [
    ["ja-JP", "文書一覧"],
    ["sk-SK", "Dokumenty"],
    ["de-DE", "Documents"],
  ] as const) {
    const app = await App.open(await browser.newPage({ locale }), host.url());
    await expect(app.button(documents)).toBeVisible();
    await app.statusBar.getByRole("combobox").selectOption("Slovenčina");
    await app.page.reload();
    await expect(app.editor).toHaveAccessibleName("Kontrolovaný text");
    await app.page.close();
  }
});

test("the editor can be typed in after at most 350 kB of compressed script", async ({ app, host, page }) => {
  await app.append("Typed");
  await app.expectText("Typed");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const sizes = loaded
    .filter((url) => url.endsWith(".js"))
    .map((url) => gzipSync(host.release.get(url.replace(host.url(), "")) ?? "").length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(350_000);
});
