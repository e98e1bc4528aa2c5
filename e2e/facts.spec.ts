import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible.ts";
import { test } from "./support/test.ts";

const SLOVAK = `Okresný súd Dolné Lipany v spore, ktorý je vedený pod sp. zn. 7C/41/2022, takto
rozhodol:
I. Žalovaný je povinný zaplatiť žalobcovi 1 286,40 eur s úrokom z omeškania od 2. 5. 2021 do zaplatenia.
odôvodnenie:
1. Žalobca tvrdil, že žalovanému požičal 1 500 eur, ktoré mal vrátiť do 1. mája 2021.
2. Súd zistil, že žalovaný vrátil len 231,60 eur, a že je od 02.05.2021 v omeškaní.
3. Keďže zvyšok z 1.500,- € nezaplatil, súd ho zaviazal zaplatiť 1 268,40 eur.`;

const JAPANESE = `主文
1　被告は、原告に対し、72万円を支払え。
理由
1　原告は、令和4年6月1日、被告に90万円を貸し、同年9月30日、18万円の返済を受けた。
2　よって、原告の請求は、72万円の支払を求める限度で理由がある。`;

test("the facts of a ruling are listed, the order's first, and lead to their places", async ({
  app,
  page,
}) => {
  await app.paste(SLOVAK);
  await expect(app.cards("facts/order")).toContainText("1 286,40 eur");
  await page.getByRole("tab", { name: "Facts" }).click();
  const list = page.getByRole("list", { name: "Facts" });
  await expect(list.getByRole("heading")).toHaveText(["In the order", "Amounts", "Dates", "File marks"]);
  await expect(list.locator("b")).toHaveText([
    "1 286,40 eur",
    "2. 5. 2021",
    "231,60 eur",
    "1 268,40 eur",
    "1 500 eur",
    "1. mája 2021",
    "7C/41/2022",
  ]);
  const [sum, day] = [list.getByRole("listitem").nth(0), list.getByRole("listitem").nth(1)];
  await expect(sum).toContainText("not in the reasons");
  await app.button("Paragraph 2", day).click();
  await expect(page.locator(".cm-pointedAt")).toHaveText("02.05.2021");
  await expectAccessible(page);

  await app.paste(SLOVAK.replace("286", "268"));
  await app.button("Paragraph 3", sum).click();
  await expect(page.locator(".cm-pointedAt")).toHaveText("1 268,40 eur");
  await expect(sum).not.toContainText("not in the reasons");
});

test("a Japanese ruling has the tab, and an ordinance has not", async ({ app, page }) => {
  await app.paste(JAPANESE);
  await page.getByRole("tab", { name: "Facts" }).click();
  const figures = page.getByRole("list", { name: "Facts" }).locator("b");
  await expect(figures).toHaveText(["72万円", "18万円", "90万円", "令和4年6月1日", "同年9月30日"]);
  await figures.last().click();
  await expect(page.locator(".cm-pointedAt")).toHaveText("同年9月30日");

  await app.paste("第1条　この条例は、手数料を定めるものとする。\n第2条　手数料は、1件につき、300円とする。");
  await expect(page.getByRole("tab", { name: "Facts" })).toHaveCount(0);
  await expect(page.getByRole("tab", { name: "Suggestions" })).toHaveAttribute("aria-selected", "true");
});
