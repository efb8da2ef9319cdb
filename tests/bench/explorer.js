// Times a page in Chromium: from asking to the next painted frame. Prints Markdown.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const RUNS = 9;
const [executablePath, file] = process.argv.slice(2);
// Chromium has no sandbox for root.
const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const browser = await puppeteer.launch({ executablePath, args, defaultViewport: { width: 1280, height: 860 } });
const page = await browser.newPage();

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
  "open the page": () => page.goto("about:blank").then(() => page.goto(pathToFileURL(file).href)),
  "pan the whole graph": () => page.$eval("#canvas", (canvas) => canvas.focus()).then(() => page.keyboard.press("ArrowDown")),
  "take a step": () => page.$eval("#next", (next) => next.click()),
})) {
  console.log(`| ${name} | ${await medianMilliseconds(act)} ms |`);
}
await browser.close();
