// Each release was used in a browser, and `test/releases` holds all that it then had in IndexedDB, and the file of
// house terms that it exported. Add those of every new release, and never edit them.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { encode } from "iconv-lite";
import { readAccepted, rejectAll } from "../test/files/oracle.ts";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const RELEASES = [
  { release: "9b17463", hasNotes: false, words: 0 },
  { release: "3c5f22c", hasNotes: true, words: 3 },
];

const recorded = (name: string) =>
  readFileSync(new URL(`../test/releases/${name}.json`, import.meta.url), "utf8");

interface Dump {
  readonly version: number;
  readonly stores: Record<string, { keyPath: string | null; records: Record<string, unknown> }>;
}

const restoreDatabase = (page: Page, json: string) =>
  page.evaluate(async (json) => {
    const { version, stores }: Dump = JSON.parse(json, (_, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value,
    );
    const request = indexedDB.open(`yomiawase ${new URL(".", location.href).pathname}`, version);
    request.addEventListener("upgradeneeded", () => {
      for (const [name, { keyPath, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [key, record] of Object.entries(records)) store.put(record, keyPath ? undefined : key);
      }
    });
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, json);

async function switchTo(app: App, title: string): Promise<void> {
  await app.button("Documents").click();
  await app.dialog.getByRole("button", { name: new RegExp(`^${title}`) }).click();
}

/** The report is made only once every check has run, and then shows whether a finding is still rejected. */
async function decisionsOn(app: App, words: string): Promise<string[]> {
  const rows = (await app.export("Report as CSV")).bytes.toString().split("\r\n");
  return rows.filter((row) => row.includes(words)).map((row) => /"(\w+)"$/.exec(row)?.[1] ?? row);
}

async function expectHouseTerms(app: App, words: number): Promise<void> {
  await expect(app.dialog.getByText("lehota / termín")).toBeVisible();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1 + words);
  await app.button("Close").click();
  await app.pickFile(
    "nový.txt",
    "Žalobca vie, že v jeho veci termín uplynie až v pondelok, a chce mať kľud.",
  );
  await expect(app.cards("terms/house/")).toHaveCount(1);
  await expect(app.cards("house/words")).toHaveCount(Math.min(words, 1));
}

for (const { release, hasNotes, words } of RELEASES) {
  test(`what ${release} stored opens whole`, async ({ page, host }) => {
    await page.goto(new URL("licences.html", host.url()).href);
    await restoreDatabase(page, recorded(`${release}.database`));
    const app = await App.open(page, host.url());
    const notes = app.editor.getByRole("note");

    await test.step("a text file keeps its edit, its encoding and its line ends", async () => {
      const text = "甲市貸し傘条例施行規則\r\n第１条　この規則は、傘の貸出しについて定める。\r\n";
      expect((await app.export("Text file")).bytes).toEqual(Buffer.from(encode(text, "Shift_JIS")));
    });

    await test.step("a Word file keeps its edit, footnote, table, note and rejection", async () => {
      await switchTo(app, "条例.docx");
      await expect(app.editor.locator(".cm-tableCell")).toHaveCount(hasNotes ? 2 : 0);
      await expect(notes).toHaveText(hasNotes ? [/題名を確認/] : []);
      expect(await decisionsOn(app, "【第９条】")).toEqual(["Rejected"]);
      const { bytes } = await app.export("tracked changes");
      expect((await readAccepted(bytes)).html).toMatch(/^<p>甲市貸し傘条例.*<table>.*百円.*日傘を含む/);
      expect((await readAccepted(rejectAll(bytes))).text).toMatch(/^貸し傘条例\n/);
    });

    await test.step("a pasted ruling keeps its decisions and its note", async () => {
      await switchTo(app, "Žalobca");
      await expect(app.editor).toContainText("Žalobca uviedol, že");
      await expect(notes).toHaveText(hasNotes ? [/Overiť dátum/] : []);
      expect(await decisionsOn(app, "never closed")).toEqual(["Rejected"]);
      expect((await app.export("Report as CSV", "decided")).bytes.toString()).toMatch(/uviedol,.*"Accepted"/);
    });

    await app.choose("More", "House terms");
    await expectHouseTerms(app, words);
  });

  test(`the house terms that ${release} exported are imported whole`, async ({ app }) => {
    await app.choose("More", "House terms");
    await app.pickFiles("Import", { "house.json": recorded(`${release}.house`) });
    await expectHouseTerms(app, words);
  });
}
