import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible.ts";
import { test } from "./support/test.ts";

const ORDINANCE = [
  "甲市渡船条例",
  "（届出）",
  "第1条　渡船を営む者は、市長に届け出なければならない。",
  "2　届出は、書面によらなければならない。",
].join("\n");

const RULES = [
  "甲市渡船条例施行規則",
  "第1条　この規則は、甲市渡船条例（以下「条例」という。）の施行に関し必要な事項を定めるものとする。",
  "第2条　条例第1条第2項の書面には、氏名を記載しなければならない。",
  "第3条　市長は、条例第9条の名簿を備えなければならない。",
  "第4条　第2条の氏名は、公表しない。",
];

const RENUMBERED = [
  ...RULES.slice(0, 2),
  "第2条　渡船には、標識を掲げなければならない。",
  ...RULES.slice(2).map((line, i) => line.replace(/\d/, String(i + 3))),
].join("\n");

test("rules are checked with their ordinance and against an earlier version, and their citations are listed", async ({
  app,
  page,
}) => {
  for (const [name, text] of Object.entries({
    ordinance: ORDINANCE,
    old: RULES.join("\n"),
    new: RENUMBERED,
  })) {
    await app.pickFile(`${name}.txt`, text);
    await app.expectText(text);
    await app.saved();
  }
  await app.choose("More", "Related documents");
  await app.dialog.getByRole("checkbox", { name: /^ordinance/ }).check();
  await expectAccessible(page);
  await app.button(/^Compare with old/).click();

  await expect(app.cards("references/elsewhere")).toContainText("第9条");
  await app.decide(app.cards("references/stale"), "Accept");
  await expect(app.editor).toContainText("第5条　第3条の氏名");
  await app.pointAt("第1条第2項");
  await expect(page.locator(".cm-lookUp")).toContainText("届出は、書面によらなければならない。");

  const { bytes } = await app.export("Table of citations as CSV");
  expect(bytes.toString()).toContain(
    '"第3条","第1条第2項の書面には","甲市渡船条例第1条第2項","（届出）","届出は、書面に',
  );

  await app.saved();
  await page.reload();
  await expect(app.cards("references/elsewhere")).toHaveCount(1);
});

test("rules follow their ordinance when it is edited, and a mended citation stays mended", async ({
  app,
  page,
}) => {
  const rules = [...RULES.slice(0, 3), "第3条　条例第1条第1項の届出は、窓口で受ける。"].join("\n");
  const open = async (name: string) => {
    await app.saved();
    await app.button("Documents").click();
    await app.button(new RegExp(`^${name}`), app.dialog).click();
  };
  await app.pickFile("ordinance.txt", ORDINANCE);
  await app.expectText(ORDINANCE);
  await app.saved();
  await app.pickFile("rules.txt", rules);
  await app.expectText(rules);
  await app.choose("More", "Related documents");
  await app.dialog.getByRole("checkbox", { name: /^ordinance/ }).check();
  await page.keyboard.press("Escape");

  await open("ordinance");
  await app.expectText(ORDINANCE);
  await app.editor.getByText("（届出）").click();
  await page.keyboard.press("Home");
  await page.keyboard.insertText("（標識）\n第1条　渡船には、標識を掲げなければならない。\n");
  await app.decide(app.cards("numbering/sequence"), "Accept");
  await open("rules");

  const cards = app.cards("references/follow");
  await expect(cards).toHaveCount(2);
  await app.decide(cards.first(), "Accept");
  await expect(app.editor).toContainText("条例第2条第2項の書面");
  await app.saved();
  await page.reload();
  await app.checked();
  await expect(cards).toHaveCount(1);

  await app.choose("More", "Related documents");
  await app.dialog.getByRole("combobox").selectOption({ label: "Its present version" });
  await expect(cards).toHaveCount(0);
});
