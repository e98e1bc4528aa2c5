import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "../table.ts";
import { medians, millisecondsOf } from "./medians.ts";
import type { Texts } from "./texts.ts";

const DOCUMENTS = 1000;
const CHARACTERS = 5000;

const PERMIT = "公園で行商をする者は、市長の許可を受けなければならない。";
const WAS = `甲市公園条例\n第一条　${PERMIT}`;
const NOW = `甲市公園条例\n第一条　市に、都市公園を置く。\n第二条　${PERMIT}`;

/** `amend follow` on a town's code, of which one document in `every` cites the changed law, beside a check of it. */
async function benchCode(text: string, every: number, rounds: number): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "yomiawase-"));
  const file = (name: string, content: string) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const citing = text.replace(/^(第一条.*)。$/m, "$1。甲市公園条例第一条の許可についても、同様とする。");
  if (citing === text) throw new Error("The statute has no first article to put a citation in.");
  const files = Array.from({ length: DOCUMENTS }, (_, i) => file(`${i}.txt`, i % every ? text : citing));
  const check = ["check", "--checks", "references", ...files];
  const follow = [
    "amend",
    "follow",
    file("was.txt", WAS),
    file("now.txt", NOW),
    ...files,
    "--out",
    join(folder, "out"),
  ];
  const median = await medians([check, follow], rounds, async (args) => ({
    time: await millisecondsOf(() => {
      const { status, stderr } = spawnSync(process.execPath, ["bin/yomiawase.js", ...args], {
        stdio: ["ignore", "ignore", "pipe"],
      });
      if (status !== 0) throw new Error(String(stderr));
    }),
  }));
  rmSync(folder, { recursive: true });
  const [checking, following] = [median(check, "time"), median(follow, "time")];
  return [
    String(DOCUMENTS / every),
    ...[checking / 1000, following / 1000].map((s) => s.toFixed(1)),
    (following / checking).toFixed(2),
  ];
}

export async function benchFollow(texts: Texts, rounds: number): Promise<string[]> {
  const text = texts.nearest(CHARACTERS);
  const rows = [await benchCode(text, 20, rounds), await benchCode(text, 1, rounds)];
  const title = `Following a change through ${DOCUMENTS} documents of ${text.length.toLocaleString("en")} characters`;
  return [table(title, ["Documents to amend", "Check, seconds", "Follow, seconds", "Ratio"], rows)];
}
