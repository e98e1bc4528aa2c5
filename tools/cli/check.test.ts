import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "iconv-lite";
import { afterAll, describe, expect, it } from "vitest";
import { fixture } from "../../test/files/files.ts";
import { p, wordFile } from "../../test/files/word.ts";
import { checkCommand } from "./check-command.ts";
import { readLawFolder } from "./read.ts";

const folder = mkdtempSync(join(tmpdir(), "check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const BILL = "貸し傘条例\n第一条　傘（日傘を除く。は、貸す。\n";
const bill = file("bill.txt", BILL);

/** Runs the one check that needs no model, unless the arguments name others. */
async function check(...args: string[]) {
  const result = { output: "", told: [] as string[], failed: [] as string[] };
  const command = checkCommand({
    write(output) {
      result.output += output;
    },
    tell: (line) => result.told.push(line),
    fail: (line) => result.failed.push(line),
  });
  command.exitOverride().configureOutput({ writeErr() {} });
  await command.parseAsync(["--checks", "parentheses", ...args], { from: "user" });
  return result;
}

const json = async (...args: string[]) => JSON.parse((await check("--json", ...args)).output);

describe("check", () => {
  it("judges references against an earlier version, and with the laws that are cited", async () => {
    const old =
      "第1条　市は、傘を貸す。\n第2条　傘は、返さなければならない。\n第3条　市は、傘を売る。\n第4条　第2条の期限は、貸し傘条例第2条による。";
    const now = old
      .replace(/^第([234])条/gm, (_, n) => `第${Number(n) + 1}条`)
      .replace("\n", "\n第2条　料金は、取らない。\n");
    const args = [
      "--checks",
      "references",
      "--mode",
      "draft",
      "--against",
      file("old.txt", old),
      "--with",
      bill,
    ];
    const { suggestions } = await json(...args, file("now.txt", now));
    expect(suggestions.map(({ rule, edits }) => [rule, edits[0]?.insert])).toEqual([
      ["references/stale", "第3条"],
      ["references/elsewhere", undefined],
    ]);
  });

  it("takes --was for the earlier version of the law given just before it", async () => {
    const [permit, fee] = ["傘を借りる者は、許可を受ける。", "使用料は、1日につき100円とする。"];
    const now = file("new.txt", `貸し傘条例\n第1条　${permit}\n第2条　${fee}`);
    const was = file("was.txt", `貸し傘条例\n第1条　${fee}`);
    const rules = file("rules.txt", "貸し傘規則\n第1条　貸し傘条例第1条の使用料は、前納する。");
    const { suggestions } = await json("--checks", "references", "--with", now, "--was", was, rules);
    expect(suggestions).toMatchObject([{ rule: "references/follow", edits: [{ insert: "第2条" }] }]);
    await expect(check("--was", was, rules)).rejects.toThrow(/after the --with/);
  });

  it("checks nothing if a law that was asked for cannot be read", async () => {
    const { output, failed } = await check("--with", join(folder, "absent.txt"), bill);
    expect([output, failed]).toEqual(["", [expect.stringContaining("absent.txt")]]);
  });

  it("prints each finding with its line and column", async () => {
    expect((await check(bill)).output).toBe(
      `${bill}:2:6: error: This （ is never closed. [parentheses/unbalanced]\n`,
    );
  });

  it("gives offsets into the text as the editor shows it, and says how it was read", async () => {
    const windows = file("windows.txt", encode(BILL.replaceAll("\n", "\r\n"), "Shift_JIS"));
    expect(await json(windows)).toEqual({
      file: windows,
      language: "ja",
      mode: "draft",
      suggestions: [expect.objectContaining({ from: 11, to: 12 })],
    });
    expect((await check(windows)).output).toContain(`${windows}: Read as Shift_JIS.\n`);
  });

  it("adds the text that the offsets count in, when asked", async () => {
    const { text, suggestions } = await json("--text", file("crlf.txt", BILL.replaceAll("\n", "\r\n")));
    expect(text).toBe(BILL);
    expect(text.slice(suggestions[0].from, suggestions[0].to)).toBe("（");
  });

  it("takes the language, mode and encoding that it is given", async () => {
    expect(await json("--lang", "sk", "--mode", "transcript", bill)).toMatchObject({
      language: "sk",
      mode: "transcript",
    });
    expect((await check("--encoding", "euc-jp", bill)).failed).toEqual([
      expect.stringContaining("not valid EUC-JP"),
    ]);
  });

  it("says what a file was checked as, apart from its findings", async () => {
    const terms = file("terms.txt", "利用規約\n第1条（適用）\n本規約は、当社の貸し傘に適用されます。\n");
    expect(await check(terms)).toMatchObject({
      output: "",
      told: [`${terms}: Checked as a contract or private rules (--mode contract --lang ja).`],
    });
  });

  it("says what it did not check", async () => {
    const english = file("english.txt", "The court (finds that the umbrella was returned.");
    expect(await json(english)).toEqual({ file: english, language: null, mode: null, suggestions: [] });
    expect((await check(english)).output).toContain("neither Japanese nor Slovak");
    expect((await check(file("empty.txt", ""))).output).toContain("there is no text");
    const word = file("bill.docx", wordFile(p("第一条"), { header: p("取扱注意") }));
    expect((await check(word)).output).toContain("not shown or checked: headers and footers");
    expect((await check("--csv", word)).told).toContainEqual(expect.stringContaining("headers"));
  });

  it("prints a report for Excel", async () => {
    expect((await check("--csv", "--locale", "ja", bill)).output).toContain(
      '\r\n"第一条","第一条　傘【（】日傘',
    );
  });

  it("names why each file cannot be read", async () => {
    const old = file("old.doc", fixture("word-97.doc"));
    expect((await check(old, folder, `${bill}x`)).failed).toEqual([
      `${old}: This is a Word 97–2003 file (.doc). Open it in Word and save it as .docx.`,
      `${folder}: This is a folder. Name the files in it.`,
      `${bill}x: There is no such file.`,
    ]);
  });

  it.each([
    [["--mode", "bill", bill], "draft, contract, judgment, transcript"],
    [["--checks", "terms,comma", bill], '"comma" is not one of terms, '],
    [["--encoding", "latin1", bill], '"latin1" is not one of UTF-8'],
    [["--csv", "--json", bill], "cannot be used with"],
    [["--csv", bill, bill], "takes one file"],
    [[], "missing required argument"],
  ])("explains wrong arguments: %#", async (args, message) => {
    await expect(check(...args)).rejects.toThrow(message);
  });

  it("as a script, goes on after a bad file, fills a pipe to the end and exits with 2", () => {
    file("long.txt", BILL.repeat(2_000));
    const args = [
      "--import",
      "tsx",
      "tools/cli/check.ts",
      "--json",
      "--checks",
      "parentheses",
      "missing.txt",
      "long.txt",
    ];
    const env = { ...process.env, INIT_CWD: folder };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
    expect(stderr).toBe("missing.txt: There is no such file.\n");
    expect(JSON.parse(stdout).suggestions).toHaveLength(2_000);
    expect(status).toBe(2);
  });
});

it("readLawFolder reads the law files under a folder in order, and names a broken one", async () => {
  mkdirSync(join(folder, "laws/a"), { recursive: true });
  const law = (title: string) => `<Law Lang="ja"><LawBody><LawTitle>${title}</LawTitle></LawBody></Law>`;
  file("laws/b.xml", law("乙法"));
  file("laws/a/1.xml", law("甲法"));
  file("laws/a/notes.txt", "メモ");
  file("laws/c.xml", law("丙法").slice(0, -3));
  const laws = readLawFolder(join(folder, "laws"));
  expect((await laws.next()).value).toEqual({ id: join("a", "1.xml"), text: "甲法" });
  expect((await laws.next()).value).toEqual({ id: "b.xml", text: "乙法" });
  await expect(laws.next()).rejects.toThrow("c.xml: This file is damaged");
});
