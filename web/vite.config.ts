import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Has the game's WebAssembly download beside the script that needs it, and not after it. */
function preloadGame(): Plugin {
  return {
    name: "preload-game",
    apply: "build",
    transformIndexHtml(_, { bundle = {} }) {
      const file = Object.keys(bundle).find((name) => /game[^/]*\.wasm$/.test(name));
      if (!file) throw new Error("The game's WebAssembly is not in the bundle.");
      const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  };
}

/** Gives the service worker its part that keeps the reader, with the names of the reader's files. */
function keepReader(): Plugin {
  return {
    name: "keep-reader",
    apply: "build",
    enforce: "post",
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/scan"));
      if (files.length !== 2) throw new Error(`The reader is not a script and a module: ${files}`);
      const script = readFileSync(new URL("src/shell/keep-reader.js", import.meta.url), "utf8");
      // The block keeps its names from those of the script that imports it.
      const source = `{\nconst READER_FILES = ${JSON.stringify(files)};\n${script}}\n`;
      this.emitFile({ type: "asset", fileName: "keep-reader.js", source });
    },
  };
}

const installable = VitePWA({
  // src/shell/offline.ts registers the worker, and decides when a new one takes over.
  injectRegister: false,
  includeManifestIcons: false,
  // With no `id`, the app is known by its folder, so two copies on a host are two apps.
  manifest: {
    name: "nonet",
    short_name: "nonet",
    description: "Play Sudoku with hints that teach. Solve, learn and print, offline.",
    categories: ["games", "education"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#f7f6f2",
    background_color: "#f7f6f2",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*"],
    globIgnores: ["manifest.webmanifest", "assets/scan*"],
    importScripts: ["keep-reader.js"],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    inlineWorkboxRuntime: true,
    // The first visit's own tab goes on working offline.
    clientsClaim: true,
    // Chat programs add parameters to the links that they pass on.
    ignoreURLParametersMatching: [/./],
    // Either would reach into the folders below this one, where another copy may live.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
  },
});

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  plugins: [preloadGame(), keepReader(), installable],
  build: { target: "es2022", assetsInlineLimit: 0, license: { fileName: "SCRIPT-NOTICES.md" } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
