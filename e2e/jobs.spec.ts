// A drafter's and a judge's whole job, from the first screen to a Word file.
import { expect, type Locator } from "@playwright/test";
import { WORDING } from "../src/app/export/wording.ts";
import { loadMessages } from "../src/app/messages/messages.ts";
import { LOCALES } from "../src/text/locale.ts";
import { readAccepted, readComments, rejectAll } from "../test/files/oracle.ts";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";

/** More stops than the page has, so a control that is not reached in so many cannot be reached. */
const MOST_TABS = 40;

async function pressByKeyboard(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  const key = (await control.getAttribute("role")) === "menuitem" ? "ArrowDown" : "Tab";
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let i = 0; i < MOST_TABS && !(await hasFocus()); i++) await control.page().keyboard.press(key);
  await expect(control).toBeFocused();
  await control.press("Enter");
}

const WAYS = [
  { way: "by keyboard alone", press: pressByKeyboard, device: {} },
  {
    way: "on a phone",
    // A tap right after another at the same spot is the second half of a double tap.
    async press(control: Locator) {
      await control.page().waitForTimeout(500);
      await control.tap();
    },
    device: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  },
];

for (const locale of LOCALES) {
  const messages = await loadMessages(locale);
  for (const { way, press, device } of WAYS) {
    test.describe(`in ${locale}, ${way}`, () => {
      test.use({ locale, ...device });

      const openSample = async (app: App, name: keyof typeof messages.samples) => {
        await press(app.page.getByRole("button", { name: messages.samples[name].title }));
        await expect(app.currentCard).toBeVisible();
      };
      const chooseExport = async (app: App, item: string) => {
        await press(app.button(messages.export));
        await press(app.page.getByRole("menuitem", { name: item }));
      };

      test("a drafter mends the spelling and sends the rest back as comments", async ({ app, page }) => {
        await openSample(app, "ordinance");
        const spelling = app.cards("spelling/").filter({ hasText: "または" });
        while ((await spelling.getAttribute("data-current")) !== "true")
          await press(app.button(messages.next));
        await press(page.locator(".like-places").getByRole("button").first());
        await expect(spelling).toHaveCount(0);
        await chooseExport(app, messages.saveCommented);
        await app.dialog.getByRole("switch", { name: WORDING[locale].items.tracked.label }).press("Space");
        const { bytes } = await app.download(() => press(app.dialog.locator("[type=submit]")));
        expect((await readAccepted(bytes)).text).toContain("施設又は設備");
        expect((await readAccepted(rejectAll(bytes))).text).toContain("施設または設備");
        expect(readComments(bytes).map(({ words }) => words)).toContain("第2条第3項");
      });

      test("a judge accepts what is sure and takes a clean ruling away", async ({ app, page }) => {
        await openSample(app, "slovakTranscript");
        await press(page.locator(".accept-all .primary"));
        await chooseExport(app, messages.saveWord);
        const { bytes } = await app.download(() => press(app.dialog.locator("[type=submit]")));
        expect((await readAccepted(bytes)).text).toContain("Žalobca sa domáhal, aby súd");
      });
    });
  }
}
