import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

const folder = await mkdtemp(join(tmpdir(), "yomiawase-"));
afterAll(() => rm(folder, { recursive: true }));

// npm hands its own settings down to the scripts it runs, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);

async function run(program, args, cwd = folder) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;
}

/** Each installs as docs/installing.md says, and gives the command's path. */
const INSTALLERS = {
  async tarball(prefix) {
    const printed = await run("npm", ["pack", "--silent", "--pack-destination", folder], ".");
    const tarball = join(folder, printed.trim().split("\n").at(-1));
    await run("npm", ["install", "--global", "--offline", "--prefix", prefix, tarball]);
    return join(prefix, "bin", "yomiawase");
  },
  async git(project) {
    const repository = join(folder, "repository");
    const files = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ".");
    for (const file of files.split("\0").filter(Boolean)) await cp(file, join(repository, file));
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
      await run("git", args, repository);
    }
    await writeFile(join(project, "package.json"), "{}");
    await run("npm", ["install", "--prefer-offline", `git+${pathToFileURL(repository)}`], project);
    return join(project, "node_modules", ".bin", "yomiawase");
  },
};

describe.each(Object.keys(INSTALLERS))("installed from %s", (source) => {
  let yomiawase = "";
  beforeAll(async () => {
    yomiawase = await INSTALLERS[source](await mkdtemp(join(folder, source)));
  });

  it("checks and translates as the npm scripts do", async () => {
    const file = join(folder, "bill.txt");
    await writeFile(file, "第一条　港長は、船舶（漁船を除く。）の停泊を命ずることがができる。\n");
    for (const [command, ...args] of [["check", "--json"], ["translate"]]) {
      const printed = await run(yomiawase, [command, ...args, file]);
      expect(printed).toMatch(command === "check" ? '"check":"typos"' : "Article 1");
      expect(printed).toBe(await run("npm", ["run", "--silent", command, "--", ...args, file], "."));
    }
  });

  it("alone, serves the editor on loopback, and says so if its port is taken", async () => {
    const server = spawn(yomiawase, ["--port", "0"], { cwd: folder });
    onTestFinished(() => void server.kill());
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, "data")));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toMatch("javascript");
    expect((await fetch(new URL("..%2Fpackage.json", url))).status).toBe(404);
    await expect(run(yomiawase, ["--port", port])).rejects.toThrow("choose another with --port");
  });
});
