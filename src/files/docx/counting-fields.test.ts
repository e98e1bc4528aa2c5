import { describe, expect, it } from "vitest";
import { opened, saved } from "../../../test/files/files.ts";
import { rejectAll } from "../../../test/files/oracle.ts";
import { field, fieldMark, instruction, mainPartOf, p, run, wordFile } from "../../../test/files/word.ts";
import { kanjiNumeral } from "../../text/numerals.ts";

const BODIES = [..."甲乙丙丁戊己庚辛壬癸子"].map((name) => `${name}の傘を貸す。`);

const KINDS = {
  SEQ: (number: number) => field("SEQ 条 \\* DBNUM3", kanjiNumeral(number)),
  "a simple SEQ": (number: number) =>
    `<w:fldSimple w:instr="SEQ 条">${run(kanjiNumeral(number))}</w:fldSimple>`,
  AUTONUM: () => fieldMark("begin") + instruction("AUTONUM \\* DBNUM3") + fieldMark("end"),
};

const fileOf = (number: (value: number) => string) =>
  wordFile(BODIES.map((body, i) => p(run("第") + number(i + 1) + run(`条　${body}`))).join(""));

const textOf = (bodies: readonly string[]) =>
  bodies.map((body, i) => `第${kanjiNumeral(i + 1)}条　${body}`).join("\n");

/** How many fields Word would count once the changes are accepted. */
const fieldsIn = (file: Uint8Array) =>
  mainPartOf(file).match(/(?:<w:instrText[^>]*>|w:instr=")(?:SEQ|AUTONUM)/g)?.length;

describe.each(Object.entries(KINDS))("articles numbered by %s", (_, number) => {
  const original = fileOf(number);

  it.each([0, 1, 9, 11])("are renumbered after two new ones at %i, which get fields too", async (at) => {
    const text = textOf(BODIES.toSpliced(at, 0, "杖も貸す。", "靴は貸さない。"));
    for (const changes of ["tracked", "plain"] as const) {
      const { bytes } = await saved(original, text, { changes });
      expect((await opened(bytes)).text).toBe(text);
      expect(fieldsIn(bytes)).toBe(BODIES.length + 2);
      // A number that stood beside its field would stay when Word counts again.
      const recounted = mainPartOf(bytes).replace(/"separate".*?"end"|<w:fldSimple.*?<\/w:fldSimple>/g, "");
      expect(recounted).not.toMatch(/[一二三四五六七八九十]/);
      if (changes === "tracked") expect((await opened(rejectAll(bytes))).text).toBe(textOf(BODIES));
    }
  });

  it.each([
    ["a branch number", "第二条の二"],
    ["a number that the next article still has", "第三条"],
  ])("leave a new label typed if it is %s", async (_, label) => {
    const text = textOf(BODIES).replace("第三条", `${label}　杖も貸す。\n第三条`);
    expect(fieldsIn((await saved(original, text)).bytes)).toBe(BODIES.length);
  });

  it.each([
    ["a number is changed", textOf(BODIES).replace("第三条", "第五条")],
    ["an article is deleted", textOf(BODIES).replace(/第三条.*\n/, "")],
  ])("are typed from where Word would count otherwise, if %s", async (_, text) => {
    const { bytes } = await saved(original, text);
    expect((await opened(bytes)).text).toBe(text);
    expect(fieldsIn(bytes)).toBe(2);
    expect((await opened(rejectAll(bytes))).text).toBe(textOf(BODIES));
  });
});

it.each(["SEQ", "AUTONUM"] as const)("renumbers %s after an article is deleted", async (kind) => {
  const text = textOf(BODIES.toSpliced(2, 1));
  const { bytes } = await saved(fileOf(KINDS[kind]), text);
  expect((await opened(bytes)).text).toBe(text);
  expect(fieldsIn(bytes)).toBe(BODIES.length - 1);
});

it("lets AUTONUM write a new label in its own numerals", async () => {
  const text = textOf([...BODIES, "杖も貸す。"]);
  const { bytes } = await saved(fileOf(KINDS.AUTONUM), text.replace("第十二条", "第12条"));
  expect((await opened(bytes)).text).toBe(text);
});
