// usage: node bench/screenshots/render.mjs FOLDER NONET [--seed N] [--only PATTERN] [--site DIR]
//
// Renders the screenshots that `nonet-bench photos` reads, into FOLDER/tuning, FOLDER/held-out and
// FOLDER/refuse. NAME.txt has a board's 81 digits, and then its givens alone. NONET is the command,
// DIR is the built app (`make site`), and PATTERN chooses among names such as tuning/azure-2.
// Fonts are installed in FOLDER/fonts. `CHROMIUM` may name the browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { documentOf, installFonts, save } from "./camera.mjs";
import { halfSolved, newPuzzle, range } from "./games.mjs";
import { HELD_OUT } from "./held-out.mjs";
import { showInApp } from "./own-app.mjs";
import { randomFor } from "./random.mjs";
import { refusedScreens } from "./refused.mjs";
import { DEVICES, screen } from "./screen.mjs";
import { TUNING } from "./tuning.mjs";

const [PER_TUNING_STYLE, PER_HELD_OUT_STYLE] = [4, 8];

const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    only: { type: "string", default: "" },
    site: { type: "string", default: fileURLToPath(new URL("../../web/dist", import.meta.url)) },
  },
});
const [folder, nonet] = positionals;
if (!nonet) throw new Error("usage: node bench/screenshots/render.mjs FOLDER NONET");
const fontFolder = resolve(folder, "fonts");
const newGame = (random) => halfSolved(newPuzzle(nonet, random), random);

// A shot's `show` puts it on a page, and gives its game if it has one to be read.

function styleShots(set, styles, count) {
  return Object.entries(styles).flatMap(([name, style]) =>
    range(count).map((number) => ({
      name: `${set}/${name}-${number}`,
      number,
      device: style.device,
      async show(page, window, random) {
        const game = newGame(random);
        await page.setContent(documentOf(screen(game, style, window, random), style, fontFolder));
        return game;
      },
    })),
  );
}

function appShots(address) {
  return ["light", "dark"].flatMap((colorScheme) =>
    range(PER_HELD_OUT_STYLE).map((number) => ({
      name: `held-out/nonet-${colorScheme}-${number}`,
      number,
      device: ["phone", "desktop", "phone", "phone", "tablet"][number % 5],
      colorScheme,
      async show(page, _, random) {
        const game = newGame(random);
        await showInApp(page, address, game, random);
        return game;
      },
    })),
  );
}

function refusedShots() {
  return refusedScreens((random, order) => newPuzzle(nonet, random, order)).map((one, number) => ({
    name: `refuse/${one.name}`,
    number,
    device: one.style.device,
    async show(page, window, random) {
      await page.setContent(documentOf(one.draw(window, random), one.style, fontFolder));
    },
  }));
}

async function take(browser, { name, number, device = "phone", colorScheme, show }) {
  const random = randomFor(`${options.seed} ${name}`);
  const [width, height, deviceScaleFactor] = random.pick(DEVICES[device]);
  const settings = { viewport: { width, height }, deviceScaleFactor, colorScheme };
  const page = await browser.newPage({ ...settings, serviceWorkers: "block" });
  const game = await show(page, [width, height], random);
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  await save(page, path, number, random);
  if (game) writeFileSync(`${path}.txt`, `${game.digits.join("")}\n${game.givens}\n`);
  await page.close();
}

const styles = [...Object.values(TUNING), ...Object.values(HELD_OUT)];
installFonts(
  fontFolder,
  styles.flatMap((style) => style.fonts),
);
const site = { configFile: false, build: { outDir: resolve(options.site) }, preview: { port: 0 } };
const server = await preview(site);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const shots = [
    ...styleShots("tuning", TUNING, PER_TUNING_STYLE),
    ...refusedShots(),
    ...styleShots("held-out", HELD_OUT, PER_HELD_OUT_STYLE),
    ...appShots(server.resolvedUrls.local[0]),
  ];
  for (const shot of shots.filter(({ name }) => name.match(options.only))) {
    await take(browser, shot);
  }
} finally {
  await browser.close();
  await server.close();
}
