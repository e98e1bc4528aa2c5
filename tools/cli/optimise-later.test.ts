import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

const PROGRAM = String.raw`
  import { optimiseLater } from "${new URL("optimise-later.ts", import.meta.url)}";
  const pattern = /第[一二三]条|(\d+)/g;
  const mark = (text) => text.replace(pattern, (match) => "<" + match + ">");
  // Used once, a pattern is still interpreted.
  pattern.test("第一条");
  optimiseLater();
  for (let round = 0; round < 20000; round++) mark("第二条 " + round);
  console.log(mark("第三条"), mark("45"));
`;

it("leaves code and patterns that have already run able to run on", () => {
  const run = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", PROGRAM], {
    encoding: "utf8",
  });
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: "<第三条> <45>\n" });
});
