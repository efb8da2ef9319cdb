// What the page shows, against what the command exports.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { file, find, folder, rivercross, texts, visit } from "./browser.js";

const { deepEqual, equal, match, ok } = assert;

function exported(flags) {
  rivercross(`export ${flags} -o page.html`);
  return JSON.parse(rivercross(`export ${flags} -f json`));
}

async function assertShown(page, graph, node) {
  equal(await page.textContent("#label"), node.label);
  ok((await page.textContent("#status")).startsWith(node.status));
  if (node.status === "illegal") equal(await page.textContent("#reason"), node.violation);
  equal(await page.locator("#banks .unsafe").count(), { none: 0, both: 2 }[node.violation_bank] ?? 1);
  equal(await page.getAttribute("#river", "class"), node.boat);

  const distances = [node.depth, node.to_goal, node.cost_from_start, node.cost_to_goal].filter((d) => d !== undefined);
  deepEqual(await texts(page, "#distances dd"), distances.map((distance) => (distance < 0 ? "no way" : `${distance}`)));
  const crowds = await page.locator("#left-bank .crowd").evaluateAll((all) => all.map((crowd) => crowd.innerText));
  const counts = crowds.map((crowd) => Number(crowd.split("×")[1] ?? crowd.split("\n").length));
  deepEqual(counts, Object.keys(node).filter((key) => key.startsWith("left_")).map((key) => node[key]).filter(Boolean));

  const edges = graph.edges.filter((edge) => edge.source === node.id);
  deepEqual(await texts(page, "#moves button:not(.illegal) b"), edges.map((edge) => edge.label));
  deepEqual(await texts(page, "#moves .shortest b"), edges.filter((e) => e.on_shortest_path).map((edge) => edge.label));
  const [targets, rules] = [await texts(page, "#moves .illegal span"), await texts(page, "#moves .illegal small")];
  deepEqual(rules, targets.map((label) => graph.nodes.find((other) => other.label === label).violation));
}

for (const [name, flags, stride] of [
  ["classic", "-n 3", 1],
  ["no-solution", "-n 4", 5],
  ["costs", "-p bridge --times 1,1,9,9,9 -k 3", 7],
  ["other-ends", "--start s2_2_0 --goal s0_1_1", 5],
  ["folded", "-p couples -n 5 -k 3 --fold", 7],
  ["couples", "-p couples -n 3", 13],
  ["family", "-p family", 29],
  ["large", "-m 100 -c 50 -k 4", 1103],
]) {
  test(`${name}: each state found is shown as it is exported, and so is a solution`, async () => {
    const graph = exported(flags);
    ok(statSync(file).size < ({ classic: 150e3 }[name] ?? 5e6));
    await visit(`${name}-opened`, {}, async () => {});
    await visit(name, {}, async (page) => {
      for (const node of graph.nodes.filter((_, place) => place % stride === 0)) {
        await find(page, node.label.replaceAll(",", ", "));
        await assertShown(page, graph, node);
      }
      const path = graph.paths.at(-1)?.slice(0, 4) ?? [];
      if (path.length) await page.selectOption("#solution", `Solution ${graph.paths.length}`);
      for (const id of path) {
        await assertShown(page, graph, graph.nodes.find((node) => node.id === id));
        match(await page.textContent("#track"), /^You are on a shortest path/);
        await page.click("#next");
      }
    });
  });
}

test("a click chooses a state, and a walk says when it strays and can be undone", async () => {
  exported("-n 3");
  await visit("walk", {}, async (page) => {
    await page.locator('[data-states="s3_2_1"]').click();
    const take = async (move, label, verdict) => {
      await page.click(`#moves button:has(b:text-is("${move}"))`);
      equal(await page.textContent("#label"), label);
      match(await page.textContent("#track"), verdict);
    };
    await take("P02", "(3,0,0)", /You are on/);
    await take("Q02", "(3,2,1)", /your way here was longer/);
    await page.click("#undo");
    match(await page.textContent("#track"), /You are on/);
    await find(page, "0 2 1");
    await take("P02", "(0,0,0)", /reached the goal by a shortest path/);
    await take("Q01", "(0,1,1)", /You are off/);
    await find(page, "(9,9,9)");
    match(await page.textContent("#not-found"), /No state/);
  });
});

test("a solution plays to its end", async () => {
  exported("-p wolf-goat-cabbage");
  await visit("played", { colorScheme: "dark" }, async (page) => {
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(20_000);
    deepEqual(await texts(page, "#count, #play, #label"), ["Play", "7 / 7", "(|•FWGC)"]);
  });
});

test("the keyboard alone walks, hides, zooms and pans", async () => {
  exported("-n 3");
  await visit("keyboard", {}, async (page) => {
    const tabTo = async (selector, ...keys) => {
      for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
        ok(tabs < 40, `${selector} is out of reach`);
        await page.keyboard.press("Tab");
      }
      for (const key of keys) await page.keyboard.press(key);
    };
    const view = async () => (await page.getAttribute("#canvas", "viewBox")).split(" ").map(Number);
    const fitted = await view();
    await tabTo("#canvas", "+", "ArrowDown");
    ok((await view())[2] < fitted[2] && (await view())[1] > fitted[1]);
    await tabTo("#canvas", "0");
    deepEqual(await view(), fitted);
    for (const [kind, id] of [["unreachable", "s3_3_0"], ["illegal", "s2_3_0"]]) {
      ok(await page.isVisible(`[data-states="${id}"]`));
      await tabTo(`[value="${kind}"]`, "Space");
      ok(await page.isHidden(`[data-states="${id}"]`));
    }
    await tabTo("#moves .shortest", "Enter", "Enter");
    equal(await page.textContent("#label"), "(3,2,1)");
  });
});

for (const flags of ["--strategy astar", "--strategy ids", "--check-repeats path", "-p bridge --strategy ucs"]) {
  test(`search ${flags}: OPEN and CLOSED are those of the trace, and the tree grows`, async () => {
    const { steps } = JSON.parse(rivercross(`search ${flags} --tree page.html -f json`));
    await visit(`search-${flags.split(" ").at(-1)}`, {}, async (page) => {
      const drawn = () => page.locator("#pictures > :not(.hidden) [data-frame]:not(.hidden)").count();
      const atFirst = await drawn();
      for (const [number, step] of steps.entries()) {
        if (number > 0) await page.click("#next");
        const shown = await Promise.all(["#label", "#open span", "#closed span"].map((list) => texts(page, list)));
        deepEqual(shown, [[step.state], step.open, step.closed]);
        equal(await page.locator("#marks .ring").count(), 1);
      }
      ok((await drawn()) > 3 * atFirst && (await page.isVisible("#conclusion")));
      await page.fill("#position", `${steps.length - 5}`);
    });
  });
}

test("it fits a phone, in Chinese and in the dark, and keeps still if asked", async () => {
  exported("--lang zh");
  const transition = (page) => page.$eval("#river i", (boat) => getComputedStyle(boat).transitionDuration);
  const ground = (page) => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  await visit("phone", { ...phone, colorScheme: "dark", reducedMotion: "reduce" }, async (page) => {
    await page.locator('[data-states="s2_2_0"]').tap();
    equal(await page.textContent("#status"), "可达，在最短路径上");
    deepEqual((await page.innerText("body")).match(/[a-z]{3,}/g), null);
    equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    deepEqual([await transition(page), await ground(page)], ["0s", "rgb(20, 24, 31)"]);
  });
  await visit("chinese", { colorScheme: "dark" }, async (page) => {
    await page.click("#colours");
    deepEqual([await transition(page), await ground(page)], ["0.5s, 0.5s", "rgb(255, 255, 255)"]);
  });
});

test("a user's text stays text", async () => {
  const [title, name] = ["</script><img src=x onerror=alert(1)> {{data}} <!--", '</title><b id="x">&amp;'];
  const groups = `[{name = '${name}', count = 2}, {name = "b"}, {name = "c"}]`;
  const rules = `[{together = ['${name}', "b"], without = ["c"]}]`;
  writeFileSync(join(folder, "p.toml"), `title = '${title}'\nboat.capacity = 2\ngroups = ${groups}\nrules = ${rules}`);
  const graph = exported("-p p.toml");
  await visit("text", {}, async (page) => {
    deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
    const illegal = graph.nodes.find((node) => node.status === "illegal");
    await find(page, illegal.id);
    await assertShown(page, graph, illegal);
    equal(await page.locator("img, #x").count(), 0);
  });
});

test("with right-to-left names, the left bank stays on the left", async () => {
  const groups = '[{name = "אב"}, {name = "בן"}, {name = "גן"}]';
  writeFileSync(join(folder, "p.toml"), `boat.capacity = 2\ngroups = ${groups}`);
  exported("-p p.toml");
  await visit("right-to-left", {}, async (page) => {
    await find(page, "(אב*|ג)");
    const [onLeft, onRight] = await page.$eval("#label", ({ firstChild: text }) =>
      ["ב", "ג"].map((letter) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(letter));
        range.setEnd(text, range.startOffset + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    ok(onLeft < onRight);
    deepEqual(await texts(page, "#right-bank .token"), ["ג"]);
  });
});

test("two explorers in one notebook do not disturb each other", async () => {
  const cells = "print(*(rivercross.solve(name).explore()._repr_html_() for name in ['missionaries', 'bridge']))";
  writeFileSync(file, `<meta charset="utf-8">${execFileSync("python", ["-X", "utf8", "-c", `import rivercross; ${cells}`])}`);
  await visit("notebook", { viewport: { width: 900, height: 1500 } }, async (page) => {
    const [first, second] = page.frames().slice(1);
    await second.click("#next");
    deepEqual([await first.textContent("#label"), await second.textContent("#label")], ["(3,3,1)", "(CD|•AB)"]);
  });
});

test("Find works in a frame that forbids forms, as in JupyterLab", async () => {
  rivercross("export -o inner.html");
  writeFileSync(file, '<iframe sandbox="allow-scripts" src="inner.html" width="1200" height="800"></iframe>');
  await visit("framed", { offline: false }, async (page) => {
    const frame = page.frames()[1];
    await find(frame, "2,2,0");
    equal(await frame.textContent("#label"), "(2,2,0)");
    await frame.fill("#wanted", "3,1,0");
    await frame.click("#find");
    equal(await frame.textContent("#label"), "(3,1,0)");
  });
});

test("without scripts, the page says what it needs", async () => {
  rivercross("export -o page.html");
  await visit("no-script", { javaScriptEnabled: false }, async (page) => {
    ok(await page.isVisible("noscript p"));
    match(await page.textContent("noscript p"), /JavaScript.*Trust HTML/);
  });
});
