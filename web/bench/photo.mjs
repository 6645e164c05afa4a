/**
 * Times the built site on 12-megapixel JPEGs: `node bench/photo.mjs PHOTO...`. Each photo is enlarged
 * to that size first. `CHROMIUM` may name the browser. The elapsed times need an idle machine.
 */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const ROOT = new URL("../", import.meta.url);
const PIXELS = 12_000_000;
const TARGET_MS = 1500;
/** An enlarged photo is smooth, and so quick to decode. This much grain gives it a camera's bytes. */
const GRAIN = 10;

const photos = process.argv.slice(2);
if (photos.length === 0) throw new Error("usage: node bench/photo.mjs PHOTO...");

/** Runs in the page, and leaves the JPEG in `window.photo`. */
async function enlarge([base64, pixels, grain]) {
  const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.sqrt(pixels / (bitmap.width * bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.drawImage(bitmap, 0, 0, width, height);
  const image = pen.getImageData(0, 0, width, height);
  for (let at = 0, state = 1; at < image.data.length; at += 4) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const noise = (grain * state) / 2 ** 31;
    for (let channel = 0; channel < 3; channel++) image.data[at + channel] += noise;
  }
  pen.putImageData(image, 0, 0);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  window.photo = new File([jpeg], "photo.jpg", { type: jpeg.type });
  return jpeg.size;
}

/** Runs in the page: from the drop to the end of the first frame that shows the outcome. */
async function timeDrop() {
  const frame = () => new Promise(requestAnimationFrame);
  const outcome = () => document.querySelector("main :is(.review, [role=alert])");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(window.photo);
  const [earlier, start] = [outcome(), performance.now()];
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!outcome() || outcome() === earlier) await frame();
  await new Promise(setTimeout);
  if (outcome().role === "alert") throw new Error(outcome().textContent);
  return Math.round(performance.now() - start);
}

function readerSize() {
  const assets = new URL("dist/assets/", ROOT);
  return readdirSync(assets)
    .filter((name) => name.startsWith("scan"))
    .reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, assets))).length, 0);
}

const server = await preview({ root: fileURLToPath(ROOT), preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const system = await browser.newBrowserCDPSession();

/** Of all the browser's processes and threads, in milliseconds. */
async function cpuTime() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function measure(page, name) {
  const before = await cpuTime();
  const elapsed = await page.evaluate(timeDrop);
  const cpu = Math.round((await cpuTime()) - before);
  await page.getByText(/The givens have|It is solved/).waitFor();
  return { [`${name} (ms)`]: elapsed, [`${name}, CPU (ms)`]: cpu };
}

try {
  const results = {};
  for (const path of photos) {
    // A new context has nothing cached, so its first reading also fetches and compiles the reader.
    const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
    await page.goto(server.resolvedUrls.local[0]);
    const bytes = await page.evaluate(enlarge, [readFileSync(path, "base64"), PIXELS, GRAIN]);
    const [cold, warm] = [await measure(page, "cold"), await measure(page, "warm")];
    results[basename(path)] = { kB: Math.round(bytes / 1000), ...cold, ...warm };
    await page.close();
  }
  console.table(results);
  console.log(`The target is ${TARGET_MS} ms. The reader is ${readerSize()} bytes gzipped.`);
} finally {
  await browser.close();
  await server.close();
}
