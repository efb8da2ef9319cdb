// Times a page in Chromium: from asking to the next painted frame. Prints Markdown.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const RUNS = 9;
const [executablePath, file] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });

/** @param {() => Promise<unknown>} act */
async function medianMilliseconds(act) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    await act();
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    times.push(performance.now() - began);
  }
  return Math.round(times.sort((a, b) => a - b)[Math.floor(RUNS / 2)]);
}

console.log(`\n| An explorer of ${(statSync(file).size / 1e6).toFixed(1)} MB | Time |\n|---|--:|`);
for (const [name, act] of Object.entries({
  "open the page": () => page.goto(pathToFileURL(file).href),
  "pan the whole graph": () => page.press("#canvas", "ArrowDown"),
  "take a step": () => page.dispatchEvent("#next", "click"),
})) {
  console.log(`| ${name} | ${await medianMilliseconds(act)} ms |`);
}
await browser.close();
