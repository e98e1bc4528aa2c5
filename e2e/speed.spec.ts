// What the editor's speed rests on, tested by the order of events and never by the clock.
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./support/test.ts";
import { BILL, longOrdinance, SLOVAK_TRANSCRIPT, UNCLOSED } from "./support/texts.ts";

const MAX_SCRIPT_BYTES = 350_000;
const MAX_VISIT_BYTES = 25_000_000;
const LARGE_FILE_BYTES = 2_000_000;

const isModel = (path: string) => path.startsWith("models/");

test("the editor starts from at most 350 kB of script", async ({ app, host }) => {
  const scripts = await app.page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => (name.endsWith(".js") ? name : [])),
  );
  const sizes = scripts.map((url) => gzipSync(host.release.get(url.replace(host.url(), "")) ?? "").length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MAX_SCRIPT_BYTES);
});

test("the editor is typed in before any model has arrived", async ({ app, host, page }) => {
  const models = host.hold(isModel);
  await app.paste(BILL);
  await expect.poll(() => models.held).not.toEqual([]);
  await page.keyboard.type("123");
  await app.expectText(`${BILL}123`);
  await app.saved();
});

test("first findings show before the large files arrive, and the rest follow", async ({ app, host }) => {
  const large = host.hold(
    (path) => isModel(path) && (host.release.get(path)?.length ?? 0) > LARGE_FILE_BYTES,
  );
  await app.paste(`船舶に関する規則
第一条　市⻑は、第百条の規定（港の区域に係るものに限る。により、船舶の入港を制限することができる。
第二条　船舶を停泊させようとする物は、港長の許可を受けなければならない。`);
  for (const rule of ["characters/", "parentheses/", "references/"])
    await expect(app.cards(rule)).toHaveCount(1);
  expect(large.held).not.toEqual([]);
  await expect(app.cards("terms/")).toHaveCount(0);
  large.release();
  await app.checked();
  for (const rule of ["characters/", "parentheses/", "references/", "terms/"])
    await expect(app.cards(rule)).toHaveCount(1);
});

test("a first Japanese visit fetches at most 25 MB, with all that it keeps for use offline", async ({
  app,
  host,
}) => {
  await app.paste(BILL);
  await app.checked();
  const paths = () => host.requests.map(({ url = "" }) => url.replace(new URL(host.url()).pathname, ""));
  const pack = [...host.release.keys()].filter((path) => /^models\/(?:ja|runtime)\//.test(path));
  await expect.poll(paths).toEqual(expect.arrayContaining(pack));
  await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const sizes = [...new Set(paths())].map((path) => host.release.get(path)?.length ?? 0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MAX_VISIT_BYTES);
});

// The list of acts is fetched only for a text that cites one, and the word network only for finished text.
for (const [kind, text, unneeded] of [
  ["a dictation", SLOVAK_TRANSCRIPT, /\/(?:acts|word-network)-/],
  ["a finished ruling", UNCLOSED, /\/acts-/],
] as const) {
  test(`the files for ${kind} are all asked for before any has come`, async ({ app, host, page }) => {
    const needed = [...host.release.keys()].filter(
      (path) => /^models\/(?:sk|runtime)\//.test(path) && !unneeded.test(path),
    );
    // The host would see only the first six, as a browser opens no more connections to it.
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url().replace(host.url(), "")));
    host.hold(isModel);
    await app.paste(text);
    await expect.poll(() => new Set(asked.filter(isModel))).toEqual(new Set(needed));
  });
}

test("only one worker loads the network for a dictation", async ({ app, page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await app.paste(SLOVAK_TRANSCRIPT);
  await app.checked();
  expect(asked.filter((url) => url.includes("/models/sk/network-"))).toHaveLength(1);
});

for (const [held, file, mistake, rule] of [
  ["document", "typos", "市⻑", "characters/radical"],
  ["paragraph", "network", "第百条の規定による。", "references/"],
] as const) {
  test(`while the ${held} checks are held up, the others answer an edit`, async ({ app, host, page }) => {
    const models = host.hold((path) => path.startsWith(`models/ja/${file}`));
    await app.paste(BILL);
    await expect.poll(() => models.held).not.toEqual([]);
    await app.editor.locator(".cm-line", { hasText: "第四条" }).click();
    await page.keyboard.press("End");
    await page.keyboard.insertText(mistake);
    await expect(app.cards(rule)).toHaveCount(1);
  });
}

test("in 800,000 characters, what is in view is checked, and an edit answered, before the rest", async ({
  app,
  page,
}) => {
  const radicals = app.editor.locator(".cm-lintRange-error", { hasText: "⻑" });
  await app.paste(`${longOrdinance(12_400)}市⻑`);
  await expect(app.statusBar).toContainText(/8\d\d,\d{3} characters/);
  await expect(radicals).toHaveCount(1);
  await page.keyboard.insertText("\n船⻑");
  await expect(radicals).toHaveCount(2);
  await expect(page.getByRole("progressbar", { name: "Checking" })).toBeVisible();
});
