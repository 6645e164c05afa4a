import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { drawn, give } from "./pictures";
import { downloaded, expectDigits, move, visit } from "./playing";
import { test as base, button, expect, PUZZLE } from "./support";

const BUILT = fileURLToPath(new URL("../dist", import.meta.url));

/** A host of the test's own, whose files can change and which can go down. */
const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use, info) => {
    const root = info.outputPath("host");
    cpSync(BUILT, root, { recursive: true });
    const server = await preview({
      configFile: false,
      appType: "mpa",
      logLevel: "silent",
      build: { outDir: root },
      preview: { host: "127.0.0.1", port: 0, headers: { "Cache-Control": "no-store" } },
    });
    await use({ root, url: server.resolvedUrls.local[0], stop: () => server.close() });
    await server.close();
  },
});

/** Makes the site another release: a new title, and new names for all of its assets. */
function release(root, name) {
  rmSync(root, { recursive: true, force: true });
  cpSync(BUILT, root, { recursive: true });
  renameSync(join(root, "assets"), join(root, name));
  for (const file of ["index.html", "sw.js", "keep-reader.js"].map((file) => join(root, file))) {
    const text = readFileSync(file, "utf8").replaceAll("assets/", `${name}/`);
    writeFileSync(file, text.replaceAll('revision:"', `revision:"${name}`));
  }
}

async function expectKept(page, folder) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker).toBe(`${folder}sw.js`);
}

async function fetchUpdate(page) {
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
}

const script = (page) => page.locator("script[type=module]").getAttribute("src");

/** Uses the hints, the solver and the PDF, which all load late. */
async function useEverything(page, folder) {
  await page.goto(`${folder}#p=${encodeURIComponent(JSON.stringify({ puzzle: PUZZLE }))}`);
  await expectDigits(page, PUZZLE);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("region", { name: "Hint" }).getByRole("link")).toBeVisible();
  await page.getByRole("link", { name: "Print" }).click();
  await page.getByRole("button", { name: "Sheet" }).click();
  expect(await downloaded(page.getByRole("button", { name: "Download the PDF" }))).toMatch(/^%PDF/);
}

test("after one visit all of it works with the host gone @phone", async ({
  page,
  context,
  host,
}) => {
  const asked = [];
  context.on("request", (request) => request.serviceWorker() || asked.push(request.url()));
  await visit(page, host.url);
  const played = await move(page);
  await expectKept(page, host.url);
  expect(asked.filter((url) => /pdf/.test(url))).toEqual([]);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(host.url + src)).ok()).toBe(true);

  await host.stop();
  const next = await context.newPage();
  expect(await visit(next, `${host.url}?from=chat`)).toBe(played);
  await useEverything(page, host.url);
});

test("an update waits for open tabs, and loses no move @desktop", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  await expectKept(page, host.url);
  let loads = 0;
  page.on("load", () => loads++);
  release(host.root, "second");
  await fetchUpdate(page);

  const other = await context.newPage();
  await visit(other, host.url);
  await other.reload();
  await useEverything(page, host.url);
  await page.getByRole("link", { name: "Play" }).click();
  await expectDigits(page, PUZZLE);
  const played = await move(page);
  expect(loads).toBe(0);
  expect(await script(other)).toContain("assets/");

  await other.close();
  await host.stop();
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /second\//);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expectDigits(page, played);
});

test("the reader comes with its first use, and then stays through an update @desktop", async ({
  page,
  context,
  host,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await visit(page, host.url);
  await expectKept(page, host.url);
  expect(asked.filter((url) => /\/scan/.test(url))).toEqual([]);
  const picture = await drawn(page, { puzzle: PUZZLE });

  rmSync(host.root, { recursive: true });
  await give(page, "drop", picture);
  await expect(page.getByRole("alert")).toContainText("needs a connection the first time");
  cpSync(BUILT, host.root, { recursive: true });
  await button(page, "Try again").click();
  await expectDigits(page, PUZZLE);

  release(host.root, "second");
  await fetchUpdate(page);
  await host.stop();
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /second\//);
  await expect(button(page, "Choose a picture")).toBeVisible();
  await give(page, "drop", picture);
  await expectDigits(page, PUZZLE);
  const keptReaders = await page.evaluate(async () => {
    const name = (await caches.keys()).find((it) => it.includes("reader"));
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").at(-2));
  });
  expect(keptReaders).toEqual(["second", "second"]);
});

test("two copies on a host, one within the other, both work offline @desktop", async ({
  page,
  host,
}) => {
  release(join(host.root, "inner"), "second");
  const inner = `${host.url}inner/`;
  for (const folder of [host.url, inner]) {
    await visit(page, folder);
    await expectKept(page, folder);
  }
  await host.stop();
  await visit(page, host.url);
  expect(await script(page)).toContain("assets/");
  await visit(page, inner);
  expect(await script(page)).toContain("second/");
});

base("a page that cannot start says so @desktop", async ({ browser, baseURL }) => {
  // These pages do throw, so they are opened apart from the watch for uncaught errors.
  for (const [files, answer] of [
    [/\.wasm$/, (route) => route.abort()],
    [/\.wasm$/, (route) => route.fulfill({ contentType: "application/wasm", body: "too new" })],
    [/assets\/.*\.js$/, (route) => route.abort()],
    [
      /assets\/.*\.js$/,
      (route) => route.fulfill({ contentType: "text/javascript", body: "too new" }),
    ],
  ]) {
    const page = await browser.newPage();
    await page.route(files, answer);
    await page.goto(baseURL);
    await expect(page.getByRole("heading", { name: "nonet could not start" })).toBeVisible();
    await page.close();
  }
});

test("nothing is fetched for later until there is a board @desktop", async ({ page, host }) => {
  const askedFor = [];
  await page.route(/\.wasm$/, (route) => askedFor.push(route));
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expect.poll(() => askedFor.length).toBe(1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  // The board needs no more than this one download, which began with the page.
  await askedFor[0].continue();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expectDigits(page, await move(page));
  await expectKept(page, host.url);
});
