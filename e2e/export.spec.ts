// Each kind of export is unzipped, and must hold nothing that its dialog did not list.
import { expect } from "@playwright/test";
import { readAccepted, readComments } from "../test/files/oracle.ts";
import { REVIEWED_TEXT, reviewedFile, SECRETS, TRACES, unzipped } from "../test/files/reviewed.ts";
import { expectAccessible } from "./support/accessible.ts";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const [NAME, NOTE, REVIEWER] = ["山田太郎", "課長は反対している", "法制課の鈴木"];
const TELLING = [NAME, NOTE, REVIEWER, ...Object.values(SECRETS).flat()];

const KINDS = ["clean", "tracked changes", "with comments", "Text file", "Report as CSV", "citations as CSV"];

/** Accepts a suggestion beside a name, replaces the name, writes a note and gives a name to sign with. */
async function review(app: App): Promise<void> {
  const { page } = app;
  await app.decideAt("もしくは", "Accept");
  await app.editor.press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially(NAME);
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("甲");
  await page.getByRole("button", { name: "replace all" }).click();
  await page.keyboard.press("Escape");
  await app.editor.press("ControlOrMeta+Alt+m");
  await app.dialog.getByRole("textbox").fill(NOTE);
  await app.button("Save").click();
  await app.choose("Export", "with comments");
  await page.getByLabel("Your name").fill(REVIEWER);
  await page.keyboard.press("Escape");
}

/** Exports with the switches as they come, all on or all off. Gives what the dialog said would be in the file. */
async function exportAs(app: App, kind: string, switches: boolean | undefined) {
  await app.choose("Export", kind);
  const submit = app.dialog.locator("[type=submit]");
  await expect(submit).toBeEnabled();
  if (switches !== undefined)
    for (const one of await app.dialog.getByRole("switch").all()) await one.setChecked(switches);
  const listed = await app.dialog.evaluate((dialog) =>
    [
      ...Array.from(dialog.querySelectorAll("li:has(:checked)"), ({ textContent }) => textContent),
      dialog.querySelector<HTMLInputElement>(".field > input")?.value,
    ].join("\n"),
  );
  const { name, bytes } = await app.download(() => submit.click());
  return { listed, bytes, held: name.endsWith(".docx") ? unzipped(bytes) : bytes.toString() };
}

const NAMED = "第４条　山田太郎もしくはその代理人又は市長は、傘を点検する。";

const SOURCES = {
  async "a pasted text"(app: App) {
    await app.paste(`${REVIEWED_TEXT}\n${NAMED}`);
  },
  async "a text file"(app: App) {
    await app.pickFile("条例.txt", `${REVIEWED_TEXT}\n${NAMED}`);
  },
  async "a Word file with a past"(app: App) {
    await app.pickFile("条例.docx", Buffer.from(reviewedFile(NAMED)));
  },
};

for (const [source, bringIn] of Object.entries(SOURCES)) {
  test(`no export of ${source} holds what its dialog did not list`, async ({ app }) => {
    await bringIn(app);
    await review(app);
    for (const kind of KINDS) {
      const hasSwitches = /tracked|comments|Report/.test(kind);
      for (const switches of hasSwitches ? [undefined, true, false] : [undefined]) {
        const { listed, held } = await exportAs(app, kind, switches);
        const among = (text: string, words = TELLING) => words.filter((one) => text.includes(one));
        const what = `${kind}, switches ${switches}`;
        expect(among(held), what).toEqual(among(listed));
        for (const [, author = ""] of held.matchAll(/:author="([^"]*)"/g))
          expect(listed, what).toContain(author);
        if (!listed.includes("properties")) expect(held, what).not.toContain("docProps");
        if (!hasSwitches || switches === false)
          expect(among(held, [...TELLING, ...TRACES]), what).toEqual([]);
        if (switches === undefined)
          expect(among(held, kind.includes("tracked") ? [NOTE] : [NOTE, NAME])).toEqual([]);
        if (switches) expect(among(held), what).toContain(NAME);
      }
    }
  });
}

test("a bill, its amendment text and its comparison table hold nothing of the file's past", async ({
  app,
}) => {
  await SOURCES["a Word file with a past"](app);
  await review(app);
  await app.button("Amendment").click();
  const past = [NOTE, REVIEWER, ...Object.values(SECRETS).flat(), ...TRACES, "docProps", ":author"];
  for (const button of ["Bill as Word", "Amendment text as Word", "Table as Word"]) {
    const held = unzipped((await app.download(() => app.button(button).click())).bytes);
    expect(held, button).toContain("甲");
    expect(
      past.filter((words) => held.includes(words)),
      button,
    ).toEqual([]);
  }
});

test("the author's reply shows its changes, and remembers the first round", async ({ app, page }) => {
  const first = `${REVIEWED_TEXT.replace("１０", "十四")}\n第４条　第９条の傘および第８条の傘は、市が管理する。`;
  await app.paste(first);
  await app.decide(app.cards("references").first(), "Reject");
  const sent = readComments((await app.export("with comments")).bytes).map(({ words }) => words);
  expect(sent).toEqual(expect.arrayContaining(["または", "および", "第８条"]));

  // The author has deleted our comments, mended nothing and made a new mistake.
  const reply = reviewedFile(
    "第４条　第９条の傘および第８条の傘は、市が管理する。第７条の傘も、同様とする。",
  );
  await app.pickFile("回答.docx", Buffer.from(reply));
  await expect(app.alert).toContainText(/tracked changes \(4\) by 佐藤係長.*the reply to “貸し傘条例”/);
  await expect(app.editor.locator(".cm-trackedInsertion")).toHaveText("１０");
  await expect(app.editor.locator(".cm-trackedDeletion").first()).toHaveAttribute("data-words", "十四");
  await expect(app.editor.getByRole("note")).toHaveText([/^財政課 · Resolved/, /^総務課返さ/]);
  await app.saved();
  await page.reload();
  await expect(app.cards("references")).toHaveCount(2);
  await expect(app.editor.locator(".cm-trackedInsertion")).toHaveCount(1);
  await expectAccessible(page);

  await app.choose("Export", "with comments");
  await expect(app.dialog.getByRole("switch", { name: `earlier round (${sent.length})` })).not.toBeChecked();
  await expect(app.button("Save")).toBeEnabled();
  await expectAccessible(page);
  const { bytes } = await app.download(() => app.button("Save").click());
  expect(readComments(bytes).map(({ words }) => words)).toEqual(["貸し出す", "返さ", "第７条"]);
  expect((await readAccepted(bytes)).text).toContain("第７条の傘も");
});
