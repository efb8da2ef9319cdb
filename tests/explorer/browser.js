// Writes a page with the command, and opens it from disk with no network.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "explorer-"));
export const file = join(folder, "page.html");
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function rivercross(command) {
  const run = spawnSync("rivercross", command.split(" "), { cwd: folder, encoding: "utf8", maxBuffer: 1e9 });
  assert.ok(run.status === 0 || run.status === 1, run.stderr);
  return run.stdout;
}

/** Runs `use` on the page, takes a screenshot, and fails on any error or request. */
export async function visit(name, options, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  try {
    await use(page);
  } finally {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
    await page.close();
  }
  assert.deepEqual(faults, []);
}

export async function find(page, label) {
  await page.fill("#wanted", label);
  await page.press("#wanted", "Enter");
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}
