import { defineConfig } from "@playwright/test";

const port = Number(process.env.NONET_TEST_PORT ?? 4817);
// Served from a folder, as many hosts would.
const baseURL = `http://127.0.0.1:${port}/some/folder/`;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  projects: [
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
    },
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
  ],
  webServer: {
    command: `npx vite preview --base /some/folder/ --port ${port} --strictPort`,
    url: baseURL,
  },
});
