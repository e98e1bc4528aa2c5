import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "../table.ts";
import { medians } from "./medians.ts";
import type { Texts } from "./texts.ts";

const REPORT_TIME = `process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  console.error("\\n" + (user + system));
})`;

/** The processor time that a build's command takes to translate a file, from a cold process. */
function translate(site: string, file: string): { seconds: number } {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_TIME)}`;
  const command = join(site, "..", "bin", "yomiawase.js");
  const { status, stderr } = spawnSync(process.execPath, ["--import", hook, command, "translate", file], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: Number(stderr.trim().split("\n").at(-1)) / 1e6 };
}

/** The English draft of whole statutes. `against` is the `dist` of another build, whose `bin` lies beside it. */
export async function benchEnglish(texts: Texts, rounds: number, against?: string): Promise<string[]> {
  const sites = against ? ["dist", against] : ["dist"];
  const folder = mkdtempSync(join(tmpdir(), "yomiawase-"));
  const file = join(folder, "statute.txt");
  const rows: string[][] = [];
  for (const text of [texts.nearest(10_000), texts.nearest(100_000)]) {
    writeFileSync(file, text);
    const median = await medians(sites, rounds, (site) => translate(site, file));
    const ratio = against ? [(median("dist", "seconds") / median(against, "seconds")).toFixed(2)] : [];
    rows.push([
      text.length.toLocaleString("en"),
      ...sites.map((site) => median(site, "seconds").toFixed(1)),
      ...ratio,
    ]);
  }
  rmSync(folder, { recursive: true });
  const header = ["Characters", "This build", ...(against ? ["The other", "Ratio"] : [])];
  return [table("The English draft from a cold process, in seconds of processor time", header, rows)];
}
