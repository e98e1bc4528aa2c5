import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible.ts";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";
import { BRACKETED, SLOVAK_TRANSCRIPT, UNCLOSED } from "./support/texts.ts";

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

test("the page leads to the licences of the data, the dictionary and the libraries", async ({
  app,
  context,
}) => {
  const [licences] = await Promise.all([context.waitForEvent("page"), app.choose("More", "Licences")]);
  await expect(licences.getByText("Ministry of Justice of Japan")).toBeVisible();
  // One from the page, and one from each kind of worker.
  for (const [library, notice] of [
    ["react-dom", "Permission is hereby granted"],
    ["kuromoji", "Nara Institute of Science"],
    ["onnxruntime-web", "Permission is hereby granted"],
    ["fflate", "Permission is hereby granted"],
    ["workbox-precaching", "Google"],
  ] as const) {
    await expect(licences.locator(`details:has(summary:text-matches("^${library} "))`)).toContainText(notice);
  }
  await expectAccessible(licences);
});
