import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

/** The editor in one tab, as a user sees it. */
export class App {
  readonly page: Page;
  readonly editor: Locator;
  readonly currentCard: Locator;
  readonly alert: Locator;
  readonly dialog: Locator;
  readonly statusBar: Locator;

  constructor(page: Page) {
    this.page = page;
    this.editor = page.locator(".editor > .cm-editor > .cm-scroller > .cm-content");
    this.currentCard = page.locator(".card[data-current=true]");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.statusBar = page.getByRole("contentinfo");
  }

  static async open(page: Page, url: string): Promise<App> {
    await page.goto(url);
    await page.locator(".welcome, .save-status:not(:empty)").first().waitFor();
    return new App(page);
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** The cards of the rules whose ids begin so. */
  cards(rule = ""): Locator {
    return this.page.locator(rule ? `.card[data-rule^="${rule}"]` : ".card");
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.text()).toBe(text);
  }

  /** The text that is drawn, which is all of a short document. */
  async text(): Promise<string> {
    return (await this.editor.locator(".cm-line:not(:has(.cm-placeholder))").allTextContents()).join("\n");
  }

  /** Pastes over the whole text. */
  async paste(text: string): Promise<void> {
    await this.#pressInEditor("ControlOrMeta+a");
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async append(text: string): Promise<void> {
    await this.#pressInEditor("ControlOrMeta+End");
    await this.page.keyboard.insertText(text);
  }

  /** The editor takes no keys until a dialog has closed. */
  async #pressInEditor(key: string): Promise<void> {
    await expect(this.dialog).toHaveCount(0);
    await this.editor.press(key);
  }

  async checked(): Promise<void> {
    await expect(this.page.getByRole("complementary").getByRole("progressbar")).toHaveCount(0);
  }

  async saved(): Promise<void> {
    await expect(this.statusBar).toContainText("Saved on this device");
  }

  /** Opens a card, and presses one of its buttons. */
  async decide(card: Locator, decision: string): Promise<void> {
    await card.locator(".card-summary").click();
    await this.button(decision, this.currentCard).click();
  }

  /** Walks the suggestions to the one whose excerpt has these words, in whichever card it is folded. */
  async walkTo(words: string): Promise<void> {
    await expect(async () => {
      await this.editor.press("F8");
      await expect(this.currentCard.locator(".card-summary")).toContainText(words, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 60_000 });
  }

  /** Decides on one place only. */
  async decideAt(words: string, decision: string): Promise<void> {
    await this.walkTo(words);
    await this.button(decision, this.currentCard).click();
  }

  async showOnly(check: string): Promise<void> {
    const filter = this.page.getByRole("combobox", { name: "Show" });
    await filter.selectOption({ label: await filter.getByText(check).innerText() });
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  pickFile(name: string, content: Buffer | string): Promise<void> {
    return this.pickFiles("Open", { [name]: content });
  }

  /** Presses a button that asks for files, and gives it these, by name. */
  async pickFiles(button: string, files: Record<string, Buffer | string>): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    const mimeType = "application/octet-stream";
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) })),
    );
  }

  /** Rests the pointer on the first letter of some words. */
  async pointAt(words: string): Promise<void> {
    const { x, y } = await this.editor.evaluate((editor, words) => {
      const nodes = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
      let start = editor.textContent.indexOf(words);
      while (nodes.nextNode() && start >= (nodes.currentNode as Text).length)
        start -= (nodes.currentNode as Text).length;
      const letter = new Range();
      letter.setStart(nodes.currentNode, start);
      letter.setEnd(nodes.currentNode, start + 1);
      const { left, right, top, bottom } = letter.getBoundingClientRect();
      return { x: (left + right) / 2, y: (top + bottom) / 2 };
    }, words);
    await this.page.mouse.move(x, y);
  }

  async download(start: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Goes through the export dialog, and turns on the switches whose names hold these words. */
  async confirmExport(item: string, ...switches: string[]): Promise<void> {
    await this.choose("Export", item);
    for (const name of switches) await this.dialog.getByRole("switch", { name }).check();
    await this.dialog.locator("[type=submit]").click();
  }

  export(item: string, ...switches: string[]) {
    return this.download(() => this.confirmExport(item, ...switches));
  }

  /** Every record of every IndexedDB store of the origin, as one string. */
  stored(): Promise<string> {
    return this.page.evaluate(async () => {
      const resultOf = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const records: unknown[] = [];
      for (const { name = "" } of await indexedDB.databases()) {
        const database = await resultOf(indexedDB.open(name));
        for (const store of database.objectStoreNames) {
          records.push(...(await resultOf(database.transaction(store).objectStore(store).getAll())));
        }
        database.close();
      }
      return JSON.stringify(records);
    });
  }
}
