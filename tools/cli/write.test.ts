import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runCommand } from "../../test/terminal.ts";
import { amendCommand } from "./amend-command.ts";
import { writeOutputs } from "./write.ts";

const folder = mkdtempSync(join(tmpdir(), "write-"));
afterAll(() => rmSync(folder, { recursive: true }));

const at = (name: string) => join(folder, name);
const lawWith = (days: number) => `甲市貸し傘条例\n第1条　傘は、${days}日以内に返す。\n`;
const [before, after] = [at("old.txt"), at("new.txt")];
writeFileSync(before, lawWith(7));
writeFileSync(after, lawWith(10));
symlinkSync(after, at("soft.docx"));
linkSync(after, at("hard.docx"));
symlinkSync(folder, at("folder"));

it.each([
  ["the old version", before],
  ["the new version", after],
  ["a relative path", relative(".", after)],
  ["a symbolic link", at("soft.docx")],
  ["a hard link", at("hard.docx")],
  ["a linked folder", at("folder/new.txt")],
])("refuses to write over an input: %s", async (_, out) => {
  const { failed } = await runCommand(amendCommand, ["table", before, after, "--out", out]);
  expect(failed).toEqual([expect.stringContaining("would overwrite the input")]);
  expect([before, after].map((file) => readFileSync(file, "utf8"))).toEqual([lawWith(7), lawWith(10)]);
});

it("writes nothing if one output is refused, and does replace an earlier result", async () => {
  const result = at("result.docx");
  const outputs = { [result]: Uint8Array.of(1), [after]: Uint8Array.of(1) };
  await expect(writeOutputs(outputs, [at("soft.docx")])).rejects.toThrow("overwrite");
  expect(existsSync(result)).toBe(false);
  for (const byte of [1, 2]) await writeOutputs({ [result]: Uint8Array.of(byte) }, [before]);
  expect([...readFileSync(result)]).toEqual([2]);
});
