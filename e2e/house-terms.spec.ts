import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible.ts";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const NAMES = ["Alfa", "Beta", "Gama", "Delta"];
const PARTIES = NAMES.flatMap((one) => NAMES.map((other) => `${one} ${other}`));
const documentOf = (sentence: (party: string) => string) => PARTIES.map(sentence).join("\n");

const DEADLINES = documentOf((party) => `Vo veci ${party} lehota uplynie až v pondelok.`);
const HEARINGS = documentOf((party) => `Vo veci ${party} termín pojednávania určí súd.`);
const MISUSE = "Žalobca vie, že v jeho veci termín uplynie až v pondelok.";

const openHouseTerms = (app: App) => app.choose("More", "House terms");
const houseCards = (app: App) => app.cards("terms/house/");

async function learn(app: App, terms: string, language: string, files: Record<string, string>) {
  await openHouseTerms(app);
  await app.button("New set").click();
  await app.dialog.getByRole("textbox").fill(terms);
  await app.dialog.getByLabel("Language").selectOption(language);
  await app.pickFiles("Add files", files);
  await app.button("Learn").click();
}

test("a set is learned from stored documents and files, once there are enough examples", async ({
  app,
  page,
}) => {
  await app.pickFile("lehoty.txt", DEADLINES);
  await app.saved();
  await app.pickFile("nový.txt", MISUSE);
  await app.expectText(MISUSE);
  await openHouseTerms(app);
  await app.button("New set").click();

  await test.step("what is missing is said", async () => {
    await app.dialog.getByRole("textbox").fill("lehota, Lehota");
    await app.button("Learn").click();
    await expect(app.alert).toContainText("different words");
    await app.dialog.getByRole("textbox").fill("lehota, termín");
    await app.button("Learn").click();
    await expect(app.alert).toContainText("at least one document");
    await expectAccessible(page);
    await app.dialog.getByRole("checkbox", { name: "lehoty.txt" }).check();
    await app.button("Learn").click();
    await expect(app.dialog).toContainText("Too few examples (lehota 16, termín 0)");
  });

  await test.step("more documents make it enough", async () => {
    await app.choose("Actions on lehota / termín", "Add documents");
    await app.pickFiles("Add files", { "termíny.txt": HEARINGS, "sken.pdf": "%PDF-1.7\n" });
    await expect(app.alert).toContainText("sken.pdf: This is a PDF");
    await app.button("Learn").click();
    await expect(app.dialog).toContainText(
      /Right in \d+% of the examples that were held back.*lehota 16, termín 16/,
    );
    await expectAccessible(page);
    await app.button("Close").click();
    await expect(houseCards(app)).toContainText("lehota / termín");
  });

  await test.step("only its phrases are stored, and it is learned again after a reload", async () => {
    expect(await app.stored()).not.toContain("trees");
    await page.reload();
    await app.decide(houseCards(app), "Accept");
    await app.expectText(MISUSE.replace("termín", "lehota"));
    await app.button("Undo").click();
    await expect(houseCards(app)).toHaveCount(1);
  });

  await test.step("deleting it takes its suggestions and its phrases away", async () => {
    page.on("dialog", (question) => question.accept());
    await openHouseTerms(app);
    await app.choose("Actions on lehota / termín", "Delete");
    await expect(houseCards(app)).toHaveCount(0);
    expect(await app.stored()).not.toContain("pojednávania");
  });
});

test("a Japanese set shows its progress, survives a failed download, and applies to a ruling", async ({
  app,
  host,
}) => {
  host.tamper = (path, bytes) => (path.includes("/ja/dictionary") ? undefined : bytes);
  await learn(app, "市民、住民", "Japanese", {
    "意見.txt": documentOf((party) => `${party}は、市民の意見を聴く。`),
    "登録.txt": documentOf((party) => `${party}は、住民の登録を行う。`),
  });
  await expect(app.dialog).toContainText("could not be downloaded");
  const dictionary = host.hold((path) => path.includes("/ja/dictionary"));
  await app.button("Try again").click();
  await expect(app.dialog.getByRole("progressbar", { name: "Learning" })).toBeVisible();
  dictionary.release();
  await expect(app.dialog).toContainText("of the examples that were held back");
  await app.button("Close").click();
  await app.paste("被告は、住民の意見を聴く。");
  await expect(houseCards(app).locator("ins")).toHaveText("市民");
});

test("sets and rule switches go to a colleague as one file, after a notice", async ({
  app,
  page,
  browser,
  host,
}) => {
  await app.choose("More", "Rules");
  await page.getByRole("switch", { name: "Unbalanced bracket" }).uncheck();
  await app.button("Close").click();
  await learn(app, "lehota, termín", "Slovak", { "vzory.txt": `${DEADLINES}\n${HEARINGS}` });
  await expect(app.dialog).toContainText("of the examples that were held back");

  const notices: string[] = [];
  let downloads = 0;
  page.on("download", () => downloads++);
  page.on("dialog", (notice) => (notices.push(notice.message()) > 1 ? notice.accept() : notice.dismiss()));
  await app.button("Export", app.dialog).click();
  const { bytes } = await app.download(() => app.button("Export", app.dialog).click());
  expect(notices[0]).toContain("holds phrases from the documents");
  expect(downloads).toBe(1);

  const colleague = await App.open(await browser.newPage(), host.url());
  await colleague.paste(MISUSE);
  await colleague.choose("More", "Rules");
  await colleague.page.getByRole("switch", { name: "Needless comma" }).uncheck();
  await colleague.button("Close").click();
  await openHouseTerms(colleague);
  const file = bytes.toString();
  for (const [content, problem] of [
    [MISUSE, "not a file of house terms"],
    [file.slice(0, -20), "damaged"],
    [file.replace('"version":1', '"version":99'), "newer version"],
  ] as const) {
    await colleague.pickFiles("Import", { "pojmy.json": content });
    await expect(colleague.alert).toContainText(problem);
    await expect(colleague.dialog.getByRole("listitem")).toHaveCount(0);
  }
  await colleague.pickFiles("Import", { "pojmy.json": file });
  await expect(colleague.alert).toContainText("Imported");
  await colleague.button("Close").click();
  await expect(houseCards(colleague)).toHaveCount(1);
  // The file's rule joins the one that the colleague had turned off.
  await expect(colleague.button("Rules off: 2")).toBeVisible();
  await colleague.page.close();
});

test("deleting everything removes the sets too, in every tab", async ({ app, page, openTab }) => {
  const other = await openTab();
  await openHouseTerms(other);
  await learn(app, "lehota, termín", "Slovak", { "vzory.txt": DEADLINES });
  await expect(other.dialog).toContainText("lehota / termín");

  page.on("dialog", (question) => question.accept());
  await app.button("Close").click();
  await app.button("Documents").click();
  await app.button("Delete everything").click();
  await expect(app.button("Delete everything")).toBeDisabled();
  await expect(other.dialog).not.toContainText("lehota / termín");
  expect(await app.stored()).toBe("[]");
});
