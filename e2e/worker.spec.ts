import { expect } from "@playwright/test";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";
import { SLOVAK_TRANSCRIPT, UNCLOSED } from "./support/texts.ts";

const isModel = (path: string) => path.startsWith("models/sk/");

test("the text can be edited while models load, and the answer about the old text is dropped", async ({
  app,
  host,
  page,
}) => {
  const runtime = host.hold((path) => path.startsWith("models/runtime/"));
  await app.paste(UNCLOSED);
  await expect(page.getByRole("progressbar", { name: /Loading/ })).toBeVisible();

  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("Okresný ");
  runtime.release();
  await expect(app.editor.locator(".cm-lintRange-error")).toHaveText("(");
});

test("a failed download and a damaged one each say so, and can be retried", async ({ app, host, page }) => {
  // Each worker adds its own checks to the alert, which moves the button.
  const fromBothWorkers = (cause: string) => new RegExp(`${cause}.*Commas.*Spelling and grammar`);
  host.tamper = (path, bytes) => (isModel(path) ? undefined : bytes);
  await app.paste(SLOVAK_TRANSCRIPT);
  await expect(app.alert).toContainText(fromBothWorkers("could not be downloaded"));

  host.tamper = (path, bytes) => (isModel(path) ? Buffer.from(bytes).fill(0, 1000, 1010) : bytes);
  await app.button("Try again").click();
  await expect(app.alert).toContainText(fromBothWorkers("arrived damaged"));

  host.tamper = (_, bytes) => bytes;
  // A failure can come back so fast that the next press counts as the second of a double click.
  await app.button("Try again").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(app.cards("commas/").first()).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("without WebAssembly the cause is named, and the checks that need none go on", async ({
  host,
  page,
}) => {
  const noWebAssembly = Buffer.from("delete globalThis.WebAssembly;");
  host.tamper = (path, bytes) =>
    /engine\.worker.*\.js$/.test(path) ? Buffer.concat([noWebAssembly, bytes]) : bytes;
  // The workers start with the page.
  const app = await App.open(page, host.url());
  await app.paste(UNCLOSED);
  await expect(app.alert).toContainText(/WebAssembly is turned off.*Not checked: Commas/);
  await expect(app.cards("parentheses/unbalanced")).toHaveCount(1);
  await app.append(`\n${UNCLOSED}`);
  await expect(app.cards("parentheses/unbalanced")).toHaveCount(2);

  await app.paste(UNCLOSED.replace("(", ""));
  await expect(app.cards()).toHaveCount(0);
  await expect(app.alert).toContainText("WebAssembly");
  await expect(page.getByText("Nothing to suggest")).toHaveCount(0);
  expect(host.requests.filter(({ url }) => url?.includes("models/runtime/"))).toEqual([]);
});

test("a worker that crashes, or ends without a word, is replaced while editing goes on", async ({
  app,
  page,
}) => {
  const unbalanced = app.cards("parentheses/unbalanced");
  await app.paste(UNCLOSED);
  await expect(unbalanced).toHaveCount(1);

  const crash = () =>
    void setTimeout(() => {
      throw new Error("Crashed on purpose");
    });
  const vanish = () => void setTimeout(() => self.close());
  for (const [i, end] of [crash, vanish].entries()) {
    const [worker] = page.workers();
    await Promise.all([worker?.waitForEvent("close"), worker?.evaluate(end)]);
    await app.append(`\n${UNCLOSED}`);
    await expect(unbalanced).toHaveCount(i + 2);
  }
});
