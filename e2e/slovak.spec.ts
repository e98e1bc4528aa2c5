import { expect } from "@playwright/test";
import { test } from "./support/test.ts";

test("a misspelt word is corrected from its card, offline too", async ({ app, page, context }) => {
  await app.paste("Súd zistil, že lehota uplinula, a preto žalobu zamietol.");
  await app.decide(app.cards("orthography/word"), "Accept");
  await app.expectText("Súd zistil, že lehota uplynula, a preto žalobu zamietol.");

  await expect(app.statusBar).toContainText("Ready offline");
  await app.saved();
  await context.setOffline(true);
  await page.reload();
  await app.append(" Odvolanie nieje prípustné.");
  await expect(app.cards("orthography/word").locator("ins")).toHaveText("nie je");
});

test("a finished ruling's wrong case and wrong act number are corrected from their cards", async ({
  app,
}) => {
  const ruling = (noun: string, year: number) =>
    `Súd zistil, že strany uzavreli kúpnu ${noun}, ktorej predmetom bola garáž. O trovách rozhodol podľa zákona č. 160/${year} Z. z. Civilný sporový poriadok, pretože žalobca mal úspech.`;
  await app.paste(ruling("zmluva", 2016));
  await app.decide(app.cards("orthography/context"), "Accept");
  await app.decide(app.cards("references/lawName"), "Accept");
  await app.expectText(ruling("zmluvu", 2015));
});

test("a spoken citation is shown beside its figures, and accepted across a line break", async ({ app }) => {
  await app.paste("podľa paragrafu päťstosedemnásť\nodsek dva má veriteľ právo na úroky z omeškania");
  await app.cards("numbers/citation").locator(".card-summary").click();
  await expect(app.currentCard).toContainText(
    "Said: “paragrafu päťstosedemnásť odsek dva”. Written: “§ 517 ods. 2”.",
  );
  await app.button("Accept", app.currentCard).click();
  await app.expectText("podľa § 517 ods. 2 má veriteľ právo na úroky z omeškania");
});
