/** Takes screenshots with Chromium, and saves them as a user's would arrive. */

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FONT_VERSION = "5.3";
const WEIGHTS = [300, 400, 500, 600, 700];
const SHEETS = ["screen.css", "board.css"].map((name) =>
  readFileSync(new URL(name, import.meta.url), "utf8"),
);

/** Installs npm's `@fontsource` packages of these names in `folder`, unless they are there. */
export function installFonts(folder, names) {
  const missing = [...new Set(names)]
    .filter((name) => !existsSync(join(folder, "node_modules/@fontsource", name)))
    .map((name) => `@fontsource/${name}@${FONT_VERSION}`);
  if (missing.length === 0) return;
  const options = ["--prefix", folder, "--no-audit", "--no-fund", "--ignore-scripts"];
  execFileSync("npm", ["install", ...options, ...missing], { stdio: "inherit" });
}

function fontFaces(folder, name) {
  return WEIGHTS.flatMap((weight) => {
    const file = `${name}/files/${name}-latin-${weight}-normal.woff2`;
    const path = join(folder, "node_modules/@fontsource", file);
    if (!existsSync(path)) return [];
    const source = `url(data:font/woff2;base64,${readFileSync(path, "base64")})`;
    return `@font-face{font-family:${name};font-weight:${weight};src:${source}}`;
  });
}

/** A whole document. A style's `vars` are words of the form `name:value`. */
export function documentOf(body, { fonts, vars, css = "" }, fontFolder) {
  const variables = vars.split(" ").map((pair) => `--${pair};`);
  const root = `:root{${variables.join("")}font-family:${fonts[0]}}`;
  const rules = [...fonts.flatMap((name) => fontFaces(fontFolder, name)), ...SHEETS, root, css];
  return `<!doctype html><meta charset="utf-8"><style>${rules.join("\n")}</style>${body}`;
}

/** Runs in the page. */
async function recode({ base64, type, longestSide, quality }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(picture.width * scale);
  canvas.height = Math.round(picture.height * scale);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(`image/${type}`, quality).split(",")[1];
}

/** Every fourth picture is shrunk and compressed, as by a chat app. */
export async function save(page, path, number, random) {
  await page.evaluate(() => document.fonts.ready);
  const png = await page.screenshot();
  if (number % 4 !== 3) return writeFileSync(`${path}.png`, png);
  const [type, extension] = random.chance(0.7) ? ["jpeg", "jpg"] : ["webp", "webp"];
  const [longestSide, quality] = [random.pick([1024, 1280, 1600]), random.between(0.6, 0.85)];
  const order = { base64: png.toString("base64"), type, longestSide, quality };
  writeFileSync(`${path}.${extension}`, await page.evaluate(recode, order), "base64");
}
