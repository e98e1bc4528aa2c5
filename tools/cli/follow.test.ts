import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { runCommand } from "../../test/terminal.ts";
import { amendCommand } from "./amend-command.ts";
import { readDocument } from "./read.ts";

const folder = mkdtempSync(join(tmpdir(), "follow-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, ...lines: string[]): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

const [PERMIT, FEE] = [
  "公園で行商をする者は、許可を受けなければならない。",
  "使用料は、1日につき500円とする。",
];
const was = file("was.txt", "甲市公園条例", `第1条　${PERMIT}`, `第2条　${FEE}`, "第3条　野営は、禁止する。");
const now = file(
  "code/parks.txt",
  "甲市公園条例",
  "第1条　市に、都市公園を置く。",
  `第2条　${PERMIT}`,
  `第3条　${FEE}`,
);
const market = file(
  "code/market.txt",
  "甲市朝市条例",
  "第1条　出店には、甲市公園条例第1条の許可を要しない。",
);
const fees = file("code/more/fees.txt", "甲市手数料条例", "第1条　甲市公園条例第2条の使用料は、別に納める。");
const rules = file("code/rules.txt", "甲市公園条例施行規則", "第1条　条例第1条の許可は、書面でする。");
file("code/library.txt", "甲市図書館条例", "第1条　図書館法第2条の図書館を置く。");
file("code/.DS_Store", "\0");

const follow = (out: string, ...files: string[]) =>
  runCommand(amendCommand, ["follow", was, now, ...files, "--out", join(folder, out)]);
const textOf = async (name: string) => (await readDocument(join(folder, name))).text;

describe("amend follow", () => {
  it("writes one bill for a folder's ordinances and one for its regulations, which mend them", async () => {
    const { output, failed } = await follow("out", join(folder, "code"));
    expect([output, failed]).toEqual([
      `${market}:2: 第1条 → 第2条\n${fees}:2: 第2条 → 第3条\n${rules}:2: 第1条 → 第2条\n`,
      [],
    ]);
    expect(readdirSync(join(folder, "out"))).toHaveLength(4);
    expect(await textOf("out/ordinances.bill.docx")).toMatch(
      /^議案第.*整理に関する条例.*（甲市朝市条例の一部改正）.*（甲市手数料条例の一部改正）.*提案理由/s,
    );
    expect(await textOf("out/ordinances.comparison.docx")).toMatch(/甲市朝市条例.*甲市手数料条例/s);
    expect(await textOf("out/regulations.bill.docx")).not.toMatch(/議案|朝市/);
    for (const [law, bill, mended] of [
      [fees, "ordinances", "第3条の使用料"],
      [rules, "regulations", "条例第2条の許可"],
    ] as const) {
      const applied = await runCommand(amendCommand, ["apply", law, join(folder, `out/${bill}.bill.docx`)]);
      expect(applied.output).toContain(mended);
    }
  }, 30_000);

  it("names a citation whose target is gone, and still mends the rest", async () => {
    const camp = file("camp.txt", "甲市野営条例", "第1条　甲市公園条例第3条は、適用しない。");
    const { failed } = await follow("gone", camp, market);
    expect(failed).toEqual([expect.stringContaining(`${camp}:2: 第3条`)]);
    expect(await textOf("gone/ordinances.bill.docx")).not.toContain("野営");
  });

  it("tells of a range that has gained an article, though its numbers stay", async () => {
    const wider = file(
      "wider.txt",
      "甲市公園条例",
      `第1条　${PERMIT}`,
      "第1条の2　花火は、届け出る。",
      `第2条　${FEE}`,
    );
    const square = file("square.txt", "甲市広場条例", "第1条　甲市公園条例第1条から第2条までを準用する。");
    const { told } = await runCommand(amendCommand, ["follow", was, wider, square, "--out", folder]);
    expect(told[0]).toBe(
      `${square}:2: 第2条: This range now also covers 第1条の2. Check that this is meant.`,
    );
  });

  it("names a file that it cannot read, and says when nothing cites the law", async () => {
    expect(await follow("none", join(folder, "code/library.txt"), join(folder, "absent.txt"))).toEqual({
      output: "",
      told: ["No file cites 甲市公園条例."],
      failed: [expect.stringContaining("absent.txt")],
    });
    expect(existsSync(join(folder, "none"))).toBe(false);
  });
});
