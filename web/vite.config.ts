import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  build: { target: "es2022", assetsInlineLimit: 0 },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
