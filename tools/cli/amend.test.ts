import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { encode } from "iconv-lite";
import { afterAll, describe, expect, it } from "vitest";
import { runCommand } from "../../test/terminal.ts";
import { amendCommand } from "./amend-command.ts";
import { readDocument } from "./read.ts";

const folder = mkdtempSync(join(tmpdir(), "amend-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), encode(text.replaceAll("\n", "\r\n"), "Shift_JIS"));
  return join(folder, name);
}

const lawWith = (years: string) => `甲市公園条例\n第1条　許可の期間は、${years}以内とする。\n`;
const [before, after] = [file("old.txt", lawWith("1年")), file("new.txt", lawWith("3年<&>"))];

const amend = (...args: string[]) => runCommand(amendCommand, args);

describe("amend", () => {
  it("writes a whole bill by table, which gives the law with its new 附則", async () => {
    const [bill, frame] = [
      join(folder, "bill.docx"),
      file("frame.txt", "第{番号}号議案\n{本文}\n（理由）\n{理由}ため。"),
    ];
    const form = ["--number", "4", "--day", "2027-04-01", "--wording", frame];
    await amend("draft", before, after, "--as-table", ...form, "--out", bill);
    expect((await readDocument(bill)).text).toMatch(/^第4号議案\n.*改正後\n改正前\n.*○ため。/s);
    expect(await amend("apply", before, bill, "--supplement")).toEqual({
      output: `${lawWith("3年<&>")}附　則（令和○年○月○日条例第○号）\nこの条例は、令和9年4月1日から施行する。\n`,
      told: [expect.stringContaining("does not show its day or number")],
      failed: [],
    });
  }, 30_000);

  it("refuses a bill that mixes an ordinance with a regulation, and a 附則 that is not there", async () => {
    const rules = ["1年", "2年"].map((years) =>
      file(`rules-${years}.txt`, lawWith(years).replace("条例", "規則")),
    );
    const bare = file("bare.txt", "第1条中「1年」を「2年」に改める。");
    for (const [args, message] of [
      [["draft", before, after, ...rules, "--bill"], "cannot be amended in one bill"],
      [["draft", before, after, before], "an old and a new version"],
      [["apply", before, bare, "--supplement"], "no 附則"],
    ] as const)
      expect(await amend(...args)).toMatchObject({ output: "", failed: [expect.stringContaining(message)] });
  });

  it.each([
    ["--months", "6"],
    ["--day", "2027-04-01", "--commencement", "promulgation"],
    ["--subject", "使用", "--transitions", "forms"],
  ])("refuses %s where the bill would not show it", async (...flags) =>
    expect(await amend("draft", before, after, ...flags)).toMatchObject({
      output: "",
      failed: [expect.stringContaining(`${flags[0]} needs`)],
    }),
  );

  it("applies what it drafts", async () => {
    const { output } = await amend("draft", before, after);
    expect(output).toMatch(/^　甲市公園条例の一部を次のように改正する。\n　第1条中「/);
    expect(await amend("apply", before, file("draft.txt", output))).toEqual({
      output: lawWith("3年<&>"),
      told: [],
      failed: [],
    });
  });

  it.each(["（説明）", "【改正の理由】", "理　由"])(
    "never puts a bill's %s into the law",
    async (heading) => {
      const bill = `第1条の次に次の1条を加える。\n（説明）\n第2条　市長は、住民に説明する。\n`;
      expect((await amend("apply", before, file("captioned.txt", bill))).output).toContain("（説明）\n第2条");
      const { output } = await amend(
        "apply",
        before,
        file("explained.txt", `${bill}${heading}\n説明の義務を設ける必要がある。`),
      );
      expect(output).not.toContain("必要がある");
    },
  );

  it("takes from a bill only what amends the law given", async () => {
    const part = (n: number, title: string, words: string) =>
      `第${n}条　${title}の一部を次のように改正する。\n第1条中「${words}」を「2年」に改める。\n`;
    const bill = file(
      "bill.txt",
      part(1, "甲市墓地条例", "5年") + part(2, "甲市公園条例（令和2年甲市条例第3号）", "1年"),
    );
    expect(await amend("apply", before, bill)).toMatchObject({
      output: lawWith("2年"),
      told: [expect.stringContaining("another law: 甲市墓地条例.")],
    });
    expect(
      (await amend("apply", file("other.txt", "甲市港湾条例\n第1条　1年とする。"), bill)).failed,
    ).toEqual([`${bill}: This amends 甲市墓地条例, 甲市公園条例. The law given is 甲市港湾条例.`]);
  });

  it.each([
    ["甲市墓地条例の一部を次のように改正する。", before, false],
    ["甲市墓地条例の一部を次のように改める。", before, false],
    ["甲市公園条例の一部を次のように改める。", before, true],
    ["甲市墓地条例の一部を次のように改正する。", file("untitled.txt", "第1条　1年とする。"), true],
    [
      "甲市公園条例の一部を次のように改正する。",
      file("page.txt", "【甲市公園条例（案）】\n\n（期間）\n第1条　1年とする。"),
      true,
    ],
  ])("applies %s only to the law that it names (%#)", async (opening, law, isApplied) => {
    const { output, failed } = await amend(
      "apply",
      law,
      file("one.txt", `${opening}\n第1条中「1年」を「2年」に改める。`),
    );
    expect([output.includes("2年"), failed.length]).toEqual([isApplied, isApplied ? 0 : 1]);
  });

  describe("--on", () => {
    const law = file("fees.txt", "甲市条例\n第1条　甲は、100円とする。\n第2条　乙は、200円とする。\n");
    const steps = `第1条　甲市条例の一部を次のように改正する。
第1条中「100円」を「110円」に改める。
第2条中「200円」を「210円」に改める。
第2条　同条例の一部を次のように改正する。
第1条中「110円」を「120円」に改める。
附　則
`;
    const APRIL = "この条例は、令和8年4月1日から施行する。";

    it.each([
      [APRIL, "2026-03-31", "100 200"],
      [APRIL, "2026-04-01", "120 210"],
      [`${APRIL}ただし、第2条の規定は、同年10月1日から施行する。`, "2026-09-30", "110 210"],
      [`${APRIL}ただし、第2条の規定は、同年10月1日から施行する。`, "2026-10-01", "120 210"],
      [`${APRIL}ただし、第2条の改正規定は、公布の日から施行する。`, "2026-01-01", "100 210"],
      [
        `1　${APRIL}ただし、次の各号に掲げる規定は、当該各号に定める日から施行する。\n(1)　第1条及び附則第2項の規定　公布の日\n(2)　第2条の規定　令和9年1月1日\n2　なお従前の例による。`,
        "2026-01-01",
        "110 210",
      ],
      [`${APRIL}ただし、第2条の規定は、規則で定める日から施行する。`, "2026-04-01", undefined],
      [`${APRIL}ただし、第1条中第2条の改正規定は、令和9年1月1日から施行する。`, "2026-04-01", "120 200"],
      [`${APRIL}ただし、第1条中第2条の改正規定は、令和9年1月1日から施行する。`, "2027-01-01", "120 210"],
      ["この条例は、公布の日から起算して6月を経過した日から施行する。", "2030-01-01", undefined],
      ["", "2030-01-01", undefined],
    ])("reads %j on %s", async (supplement, day, fees) => {
      const { output, failed } = await amend(
        "apply",
        law,
        file("steps.txt", steps + supplement),
        "--on",
        day,
      );
      expect(output.match(/\d{3}/g)?.join(" ")).toBe(fees);
      expect(failed).toEqual(fees ? [] : [expect.stringContaining("in force on that day")]);
    });
  });

  it("prints nothing, and names each place and its cause, if an instruction fails", async () => {
    const faulty = file("faulty.txt", "第1条中「2年」を「3年」に改める。\n第2条を削る。\n");
    expect(await amend("apply", before, faulty)).toEqual({
      output: "",
      told: [],
      failed: [
        `${faulty}:1:5: The words 「2年」 are not in the provision that is named.`,
        `${faulty}:2:1: At this point of the amendment the law has no 第2条.`,
      ],
    });
  });

  it("refuses a text that amends nothing, and a change that it cannot say", async () => {
    expect((await amend("apply", before, after)).failed).toEqual([`${after}: This has no instructions.`]);
    const dated = file("dated.txt", `令和2年4月1日\n${lawWith("3年")}`);
    expect(await amend("draft", before, dated)).toMatchObject({
      output: "",
      failed: [expect.stringContaining("令和2年4月1日")],
    });
  });

  it.each([
    ["after", ["改正後", "改正前"]],
    ["before", ["改正前", "改正後"]],
  ])(
    "writes a landscape table with %s on the left",
    async (left, headings) => {
      const out = join(folder, "table.docx");
      await amend("table", before, after, "--out", out, "--left", left);
      const lines = (await readDocument(out)).text.split("\n");
      expect(lines.slice(2, 4)).toEqual(headings);
      expect(lines[4 + headings.indexOf("改正後")]).toBe("第1条　許可の期間は、3年<&>以内とする。");
      const xml = strFromU8(unzipSync(readFileSync(out))["word/document.xml"]);
      expect(xml).toMatch(/w:w="16838" w:h="11906" w:orient="landscape"/);
      expect(xml).toMatch(/<w:u w:val="single"\/><\/w:rPr><w:t[^>]*>1年/);
    },
    60_000,
  );
});
