// The package as its users meet it: in Node, a worker, TypeScript, and a Vite build in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { folder, lines, PUZZLE, root, run, SOLUTION, write } from "./support.mjs";

const installed = join(folder, "node_modules/nonet");
cpSync(join(root, "js/tests/app"), folder, { recursive: true });

test("it has its licences, and the game is small enough for a first download", () => {
  const names = [
    "CREDITS.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "OFL.txt",
    "README.md",
    "THIRD-PARTY-NOTICES.txt",
  ];
  assert.deepEqual(readdirSync(installed).sort(), [...names, "dist", "package.json"]);
  const size = gzipSync(readFileSync(join(installed, "dist/wasm/game_bg.wasm"))).length;
  // The app may take 500 kB, of which its scripts and styles are about 60. The bound is closer than
  // that leaves, so that it fails if the finders of hints, over 70 kB, are ever linked in.
  assert.ok(size < 400_000, `${size} bytes`);
});

test("the examples of the manual and the README run", () => {
  for (const path of ["docs/javascript.md", "js/README.md"]) {
    const blocks = [...readFileSync(join(root, path), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.notEqual(blocks.length, 0);
    const code = blocks.map(([, block]) => block).join("");
    const checked = code.replace(/^(.+);\s+\/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.doesNotMatch(checked, /→/);
    run("node", [write("examples.js", `import assert from "node:assert/strict";\n${checked}`)]);
  }
});

test("a worker thread", async () => {
  const code = `
    import { parentPort, workerData } from "node:worker_threads";
    import { solve } from "nonet";
    parentPort.postMessage(solve(workerData));`;
  const worker = new Worker(write("worker.js", code), { workerData: PUZZLE });
  assert.deepEqual(await once(worker, "message"), [SOLUTION]);
});

test("strict TypeScript, for Node and for a bundler", () => {
  const tsc = join(root, "node_modules/.bin/tsc");
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--lib", "es2022", "typed.ts"];
  run(tsc, [...flags, "--module", "nodenext"]);
  run(tsc, [...flags, "--module", "esnext", "--moduleResolution", "bundler"]);
});

test("a Vite build with no settings, in Chromium", async (t) => {
  const config = { root: folder, configFile: false, logLevel: "error" };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(server.resolvedUrls.local[0]);
  const output = page.locator("output").textContent({ timeout: 120_000 });
  const [puzzle] = lines(["generate", "--seed=7", "--grade=hard"]);
  assert.deepEqual(JSON.parse(await Promise.race([output, failure])), {
    puzzle,
    solution: lines(["solve", puzzle])[0],
    pdf: "%PDF",
    isOneGame: true,
  });
});
