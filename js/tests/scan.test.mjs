// `nonet/scan` in Node, on the package's own SVG as Chromium paints it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { folder, nonet, PUZZLE } from "./support.mjs";

const [WIDTH, HEIGHT] = [640, 560];

/** The puzzle on its side and askew, so that its top left is near the picture's top right. */
async function paint(puzzle) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    const base64 = await page.evaluate(
      async ([svg, width, height]) => {
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        await image.decode();
        const canvas = new OffscreenCanvas(width, height).getContext("2d");
        canvas.fillStyle = "white";
        canvas.fillRect(0, 0, width, height);
        canvas.translate(width / 2, height / 2);
        canvas.rotate(Math.PI / 2 + 0.1);
        canvas.drawImage(image, -230, -230, 460, 460);
        const { data } = canvas.getImageData(0, 0, width, height);
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      },
      [nonet.svg(puzzle), WIDTH, HEIGHT],
    );
    return { width: WIDTH, height: HEIGHT, data: Buffer.from(base64, "base64") };
  } finally {
    await browser.close();
  }
}

const image = await paint(PUZZLE);
const refusal = (kind) => (error) => error instanceof nonet.ScanError && error.kind === kind;

test("a turned grid is found and read, and so it is within rough corners", () => {
  const { position, corners, several, straightened } = nonet.scan(image);
  assert.deepEqual(position, { puzzle: PUZZLE });
  assert.deepEqual([several, straightened], [false, undefined]);
  const quarter = ([x, y]) =>
    `${y < HEIGHT / 2 ? "top" : "bottom"} ${x < WIDTH / 2 ? "left" : "right"}`;
  assert.deepEqual(corners.map(quarter), ["top right", "bottom right", "bottom left", "top left"]);

  const rough = [2, 0, 3, 1].map((nth) => [corners[nth][0] + 6, corners[nth][1] - 5]);
  const clamped = { ...image, data: new Uint8ClampedArray(image.data) };
  assert.deepEqual(nonet.scan(clamped, { corners: rough }).position, position);
});

test("the straightened picture has ink in just the cells that have digits", () => {
  const { width, height, data } = nonet.scan(image, { straighten: 270 }).straightened;
  assert.deepEqual([width, height, data.length], [270, 270, 270 * 270 * 4]);
  const middle = Array.from({ length: 14 }, (_, nth) => 8 + nth);
  const hasInk = (_, cell) => {
    const [left, top] = [30 * (cell % 9), 30 * Math.floor(cell / 9)];
    return middle.some((y) => middle.some((x) => data[4 * (270 * (top + y) + left + x)] < 128));
  };
  assert.deepEqual(
    Array.from(PUZZLE, hasInk),
    Array.from(PUZZLE, (cell) => cell !== "."),
  );
});

test("what cannot be read is refused by its kind", () => {
  const blank = (side) => ({ width: side, height: side, data: new Uint8Array(4 * side * side) });
  for (const side of [1, 200]) assert.throws(() => nonet.scan(blank(side)), refusal("no-grid"));
  const corners = Array(4).fill([5, 5]);
  assert.throws(() => nonet.scan(image, { corners }), refusal("bad-corners"));

  const png = readFileSync(new URL("../../web/public/icon-180.png", import.meta.url));
  nonet.checkPicture(png);
  png.writeUInt32BE(1_000_000, 16);
  assert.throws(() => nonet.checkPicture(png), refusal("too-large"));
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  assert.throws(() => nonet.checkPicture(heic), refusal("heic"));
  assert.throws(() => nonet.checkPicture(Buffer.from(PUZZLE)), refusal("other-format"));
});

test("wrong arguments are named", () => {
  for (const [values, message] of [
    [["page.jpg"], /^image must be an ImageData/],
    [[{ ...image, width: 0 }], /^image\.width must be an integer/],
    [[{ ...image, data: [] }], /^image\.data must be a Uint8ClampedArray/],
    [[{ ...image, height: 1 }], /^image\.data\.length must be 2560/],
    [[image, { corners: Array(4).fill([0, Number.NaN]) }], /^corners must be four points/],
    [[image, { straighten: 1e5 }], /^straighten must be an integer from 9 to 4096/],
  ]) {
    assert.throws(() => nonet.scan(...values), { message });
  }
  assert.throws(() => nonet.checkPicture("page.jpg"), { message: /^file must be a Uint8Array/ });
});

test("the reader is at most 1.5 MB gzipped", () => {
  const scripts = ["scan", "scan-module", "checks", "load", "wasm/scan"].map((it) => `${it}.js`);
  const size = [...scripts, "wasm/scan_bg.wasm"]
    .map((name) => gzipSync(readFileSync(join(folder, "node_modules/nonet/dist", name))).length)
    .reduce((sum, part) => sum + part);
  assert.ok(size <= 1_500_000, `${size} bytes`);
});
