// The tarball that `make npm` wrote, installed outside the checkout, and the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const { version } = JSON.parse(readFileSync(join(root, "js/package.json")));
export const folder = mkdtempSync(join(tmpdir(), "nonet-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function write(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}

export function run(program, values, options = {}) {
  const defaults = { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  try {
    return execFileSync(program, values, { ...defaults, ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

write("package.json", JSON.stringify({ private: true, type: "module" }));
const tarball = join(root, `dist/nonet-${version}.tgz`);
run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);

const entry = write(
  "entry.js",
  ["", "/hint", "/pdf", "/scan"].map((part) => `export * from "nonet${part}";`).join(""),
);
export const nonet = await import(pathToFileURL(entry));

// What the command prints. Its status says whether every puzzle was proper, which is no failure.
export function command(values, puzzles = [], encoding = "utf8") {
  assert.ok(process.env.NONET_BINARY, "NONET_BINARY must name the command; see `make test-js`");
  const options = { input: Buffer.from(puzzles.join("\n")), encoding, maxBuffer: 1 << 28 };
  try {
    return execFileSync(process.env.NONET_BINARY, values, { ...options, stdio: "pipe" });
  } catch (error) {
    if (!error.stdout?.length) throw error;
    return error.stdout;
  }
}

export const lines = (values, puzzles) => command(values, puzzles).trimEnd().split("\n");

export const records = (values, puzzles) =>
  lines([...values, "--format", "json"], puzzles).map((line) => JSON.parse(line));

export const PUZZLE =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const SOLUTION =
  "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
export const EMPTY = ".".repeat(81);
export const CLASHING = `44${PUZZLE.slice(2)}`;
export const UNSOLVABLE = `49${PUZZLE.slice(2)}`;
