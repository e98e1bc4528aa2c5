import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** Where Chrome is on the systems that do not put it on the PATH. */
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The first of these commands that is on the PATH. */
export function findCommand(commands: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** The browser to test in: `CHROME_PATH`, an installed Chromium or Chrome, or else one that it installs. */
export function findBrowser(): string {
  const found =
    process.env.CHROME_PATH ||
    (findCommand(COMMANDS) ?? [...APPLICATIONS, chromium.executablePath()].find(existsSync));
  if (found) return found;
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  return chromium.executablePath();
}
