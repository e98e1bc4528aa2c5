import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./support/accessible.ts";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const ORDINANCE = [
  "甲市渡船条例",
  "（届出）",
  "第1条　渡船を営む者は、市長に届け出なければならない。",
  "（使用料）",
  "第2条　桟橋を使用する者は、使用料を納めなければならない。",
].join("\n");

const CODE = {
  "rules.txt":
    "甲市渡船条例施行規則\n第1条　条例第1条の届出は、書面でする。\n第2条　条例第2条の使用料は、前納する。",
  "port.txt": "甲市港湾条例\n第1条　甲市渡船条例第2条の使用料は、港の整備に充てる。",
  "tours.txt": "甲市観光条例\n第1条　市長は、甲市渡船条例第1条の届出をした者を紹介する。",
  "library.txt": "甲市図書館条例\n第1条　市に、図書館を置く。",
  "scan.pdf": "%PDF-1.4",
};

async function savedWords(app: App, save: () => Promise<unknown>): Promise<string> {
  const { bytes } = await app.download(save);
  return strFromU8(unzipSync(bytes)["word/document.xml"] ?? new Uint8Array()).replace(/<[^>]*>/g, "");
}

test("an article put into an ordinance gives its bill, and those of the laws in a folder that cite it", async ({
  app,
  page,
}, info) => {
  await app.pickFile("ferry.txt", ORDINANCE);
  await app.expectText(ORDINANCE);
  await app.choose("More", "Follow a change");
  await app.button("Search the stored documents").click();
  await expect(app.dialog.getByRole("alert")).toContainText("the same");
  await page.keyboard.press("Escape");

  await app.editor.getByText("（届出）").click();
  await page.keyboard.press("Home");
  await page.keyboard.insertText("（標識）\n第1条　渡船には、標識を掲げなければならない。\n");
  await app.decide(app.cards("numbering/sequence"), "Accept");

  const folder = info.outputPath("code");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(CODE)) writeFileSync(`${folder}/${name}`, text);
  await app.choose("More", "Follow a change");
  const chooser = page.waitForEvent("filechooser");
  await app.button("Search a folder").click();
  await (await chooser).setFiles(folder);
  await expect(app.dialog).toContainText("Documents read: 4. Citing this law: 3. Affected: 3.");
  await expect(app.dialog).toContainText("code/scan.pdf");
  await expectAccessible(page);

  const saved = (kind: string, button: string) =>
    savedWords(app, () => app.button(button, app.dialog.getByRole("group", { name: kind })).click());
  await app.dialog.getByLabel("Bill number").fill("9");
  expect(await saved("条例", "Bill as Word")).toMatch(
    /議案第9号.*整理に関する条例.*（甲市港湾条例の一部改正）.*「第2条」を「第3条」.*（甲市観光条例の一部改正）/,
  );
  expect(await saved("条例", "Comparison tables as Word")).toMatch(/甲市港湾条例.*甲市観光条例/);
  await app.dialog.getByRole("checkbox", { name: /前納する/ }).uncheck();
  const regulation = await saved("規則", "Bill as Word");
  expect(regulation).toMatch(/甲市渡船条例施行規則の一部を改正する規則.*第1条中/);
  expect(regulation).not.toMatch(/第2条中|議案/);
});

test("the sample shows a regulation's stale citations, and what is mended there is not renumbered again", async ({
  app,
}) => {
  await app.button(/^Regulation after a change/).click();
  const cards = app.cards("references/follow");
  await expect(cards).toHaveCount(2);
  await expect(app.currentCard).toContainText("is now 第4条第2項");
  await app.decide(cards.first(), "Accept");
  await app.saved();
  await app.choose("More", "Follow a change");
  await app.button("Search the stored documents").click();
  await expect(app.dialog.locator(".affected").getByRole("checkbox")).toHaveCount(1);
  await expect(app.dialog.getByRole("checkbox", { name: /第5条.?第6条/ })).toBeChecked();
});
