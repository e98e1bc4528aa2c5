import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { openFile } from "../src/files/open.ts";
import { expectAccessible } from "./support/accessible.ts";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const FERRY = "甲市渡船条例\n（運賃）\n第1条　乗客は、運賃を納めなければならない。";

async function savedBill(app: App, button = "Bill as Word") {
  const { bytes } = await app.download(() => app.button(button).click());
  const opened = await openFile(bytes);
  return { bytes, text: opened.ok ? opened.text : "" };
}

async function openAndAmend(app: App, name: string, text: string): Promise<void> {
  await app.pickFile(name, text);
  await app.expectText(text);
  await app.append("\n2　運賃は、前納とする。");
  await app.saved();
}

test("a short form makes the bill, and only the office's wording is remembered", async ({ app, page }) => {
  await openAndAmend(app, "ferry.txt", FERRY);
  await app.button("Amendment").click();
  const preview = app.dialog.locator(".bill-preview");
  await expect(preview).toContainText("議案第○号");
  await app.dialog.getByLabel("Bill number").fill("12");
  await app.dialog.getByLabel("Submitted on").fill("2027-02-19");
  await app.dialog.getByLabel("Submitted by").fill("甲市長職務代理者");
  await app.dialog.getByLabel("Day", { exact: true }).fill("2027-04-01");
  await app.dialog.getByLabel("Earlier cases keep the old rules").check();
  await app.dialog.getByLabel("Cases of what").fill("乗船");
  await app.dialog.getByLabel("Reasons").fill("運賃を前納とする");
  await app.dialog.getByText("Title and the office's wording").click();
  const frame = app.dialog.getByRole("textbox", { name: /The office's wording/ });
  await frame.fill((await frame.inputValue()).replace("議案第{番号}号", "第{番号}号議案"));
  await expectAccessible(page);

  const { bytes, text } = await savedBill(app);
  expect(text).toMatch(
    /^第12号議案\n.*令和9年2月19日提出\n甲市長職務代理者\n.*第1条に次の1項を加える。.*令和9年4月1日から施行.*以後の乗船について.*運賃を前納とするため/s,
  );
  expect(Object.keys(unzipSync(bytes)).filter((path) => path.startsWith("docProps"))).toEqual([]);

  await page.reload();
  await expect(app.editor).toContainText("前納");
  await app.button("Amendment").click();
  await expect(preview).toContainText(/^第○号議案.*甲市長職務代理者/s);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/運賃|乗船/);
});

test("one bill amends two ordinances by table, and gives a law with its new 附則", async ({ app, page }) => {
  await openAndAmend(app, "bus.txt", FERRY.replace("渡船", "バス"));
  await openAndAmend(app, "rules.txt", FERRY.replace("条例", "規則"));
  await openAndAmend(app, "ferry.txt", FERRY);
  await app.pickFile("law.txt", FERRY);
  await app.expectText(FERRY);
  await app.saved();
  await app.button("Amendment").click();
  await app.dialog.getByLabel("Amend by").selectOption("table");
  await app.dialog.getByText("Amend other documents in the same bill").click();
  for (const name of ["ferry.txt", "bus.txt", "rules.txt"])
    await app.dialog.getByRole("checkbox", { name }).check();
  await expect(app.dialog.locator(".bill-preview")).toHaveCount(2);
  await app.dialog.getByLabel("In force").selectOption("promulgation");
  expect((await savedBill(app, "規則 as Word")).text).toMatch(
    /^\s*甲市渡船規則の一部を改正する規則\n(?!.*議案)/s,
  );
  const { bytes, text } = await savedBill(app);
  expect(text).toMatch(
    /（甲市渡船条例の一部改正）.*改正後\n改正前.*（甲市バス条例の一部改正）.*改正後\n改正前/s,
  );
  await page.keyboard.press("Escape");

  await app.pickFile("bill.docx", bytes);
  await expect(app.editor).toContainText("議案第○号");
  await app.button("Amendment").click();
  await app.dialog.getByRole("checkbox", { name: "law.txt" }).click();
  await app.dialog.getByRole("switch", { name: "With this amendment's 附則" }).check();
  await app.button("Open the law as amended").click();
  await app.expectText(
    `${FERRY}\n2　運賃は、前納とする。\n附　則（令和○年○月○日条例第○号）\nこの条例は、公布の日から施行する。`,
  );
});
