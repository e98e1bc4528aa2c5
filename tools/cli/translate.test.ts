import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "iconv-lite";
import { afterAll, describe, expect, it } from "vitest";
import { translateCommand } from "./translate-command.ts";

const folder = mkdtempSync(join(tmpdir(), "translate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const bill = join(folder, "bill.txt");
writeFileSync(
  bill,
  encode("第三条　麒麟（以下「動物」という。）の所有者\r\n\r\n第二章　総則\r\n", "Shift_JIS"),
);

async function translate(...args: string[]) {
  const result = { output: "", failed: [] as string[] };
  const command = translateCommand({
    write(output) {
      result.output += output;
    },
    tell() {},
    fail: (line) => result.failed.push(line),
  });
  await command.parseAsync(args, { from: "user" });
  return result;
}

describe("translate", () => {
  it("prints one line for each line of the file, whatever its encoding", async () => {
    expect((await translate(bill)).output.split("\n")).toEqual([
      expect.stringMatching(/^Article 3 .*【麒麟】 \(hereinafter referred to as ".+"\)/),
      "",
      "Chapter II General Provisions",
      "",
    ]);
  });

  it("says why it cannot read a file", async () => {
    const missing = join(folder, "missing.txt");
    expect(await translate(missing)).toEqual({ output: "", failed: [`${missing}: There is no such file.`] });
  });
});
