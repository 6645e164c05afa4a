import { readFileSync } from "node:fs";
import { Game, solve } from "nonet";
import {
  downloaded,
  enter,
  expectDigits,
  expectUnfinished,
  move,
  openDialog,
  plant,
  unfinished,
  visit,
  withDigit,
} from "./playing";
import { cell, expect, expectAccessible, PUZZLE, SOLUTION, test } from "./support";

const file = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const TERMINAL_SAVE = file("../../crates/nonet-game/tests/fixtures/save-v1.json");
const STORE = JSON.parse(file("fixtures/store-v1.json"));

const daily = (day) => Game.daily(day).state().puzzle;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function importSave(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import game" }).click();
  await (await chooser).setFiles({
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

/** A save with one cell to fill, and the move that fills it. */
function lastMove(game, members) {
  const { puzzle } = game.state();
  const solution = solve(puzzle);
  const [index, ...others] = [...puzzle].flatMap((digit, at) => (digit === "." ? [at] : []));
  for (const at of others) game.play({ kind: "digit", cells: [at], value: Number(solution[at]) });
  return {
    save: JSON.stringify({ ...JSON.parse(game.save()), ...members }),
    index,
    digit: solution[index],
  };
}

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("it opens on the local day's puzzle, and then on the last game @phone", async ({
    page,
    context,
  }) => {
    await context.clock.setFixedTime("2027-01-03T20:00:00Z");
    expect(await visit(page)).toBe(daily("2027-01-04"));
    await context.clock.setFixedTime("2027-01-04T20:00:00Z");
    await page.reload();
    await expectDigits(page, daily("2027-01-05"));

    const played = await move(page);
    await page.reload();
    await expectDigits(page, played);

    const dialog = await openDialog(page, "Games");
    await dialog.getByRole("button", { name: "Easy", exact: true }).click();
    await expect(dialog).toBeHidden();
    const easy = await move(page);
    await page.close();
    const next = await context.newPage();
    expect(await visit(next)).toBe(easy);

    await openDialog(next, "Games");
    await expect(unfinished(next)).toHaveCount(2);
    await expectAccessible(next);
    await next.getByRole("button", { name: "Today's puzzle" }).click();
    await expectDigits(next, played);
    await openDialog(next, "Games");
    await next.getByRole("button", { name: "Delete Easy" }).click();
    await expect(unfinished(next)).toHaveCount(2);
    await next.getByRole("button", { name: "Really delete Easy" }).click();
    await expect(unfinished(next)).toHaveCount(1);
  });
});

test("a puzzle that is being made can be cancelled @desktop", async ({ page, context }) => {
  await context.route(/worker/, () => {});
  const before = await visit(page);
  const dialog = await openDialog(page, "Games");
  await dialog.getByRole("button", { name: "Extreme" }).click();
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog.getByText("Making a puzzle")).toBeHidden();
  await page.keyboard.press("Escape");
  await expectDigits(page, before);
  await expectDigits(page, await move(page));
});

test("a killed tab loses no move @desktop", async ({ page, context }) => {
  await visit(page);
  // A killed tab is told of nothing.
  await page.evaluate(() => {
    addEventListener("keyup", () => {
      Storage.prototype.setItem = () => {};
      Storage.prototype.removeItem = () => {};
    });
  });
  const played = await move(page);
  await page.close();
  expect(await visit(await context.newPage())).toBe(played);
});

test("two tabs follow each other, and if both move, both games are kept @desktop", async ({
  page,
  context,
}) => {
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  await expectDigits(other, await move(page, 1));
  await expectDigits(page, await move(other, 2));
  await expectUnfinished(page, 1);

  // This tab's move reaches the store only after the other's.
  await page.evaluate(() => {
    const { setItem, removeItem } = Storage.prototype;
    const held = [];
    const seen = { ...localStorage };
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = (key) => seen[key] ?? null;
    Storage.prototype.setItem = (key, text) => {
      seen[key] = text;
      held.push(() => localStorage.setItem(key, text));
    };
    Storage.prototype.removeItem = (key) => held.push(() => localStorage.removeItem(key));
    window.release = () => {
      Object.assign(Storage.prototype, { getItem, setItem, removeItem });
      for (const write of held) write();
    };
  });
  const mine = await move(page, 3);
  const theirs = await move(other, 4);
  await page.evaluate(() => window.release());
  await expectUnfinished(other, 2);
  await expectDigits(page, mine);
  await expectDigits(other, theirs);
  const further = await move(page, 5);
  await other.reload();
  await expectDigits(other, theirs);
  await page.reload();
  await expectDigits(page, further);
});

test("full storage gives one warning, and the game is stored once there is room @desktop", async ({
  page,
}) => {
  await visit(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await move(page);
  await expect(page.getByRole("alert")).toHaveText(/not being saved/);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expectDigits(page, await move(page));
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.evaluate(() => localStorage.removeItem("filler 0"));
  const played = await move(page);
  await expect(page.getByText("being saved again")).toBeVisible();
  await page.reload();
  await expectDigits(page, played);
  await expectUnfinished(page, 1);
});

test("with storage forbidden, games last as long as the tab @desktop", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visit(page);
  await expect(page.getByRole("alert")).toHaveText(/not being saved/);
  await page.getByRole("button", { name: "Dismiss" }).click();
  const played = await move(page);
  await page.goto(`#p=${PUZZLE}`);
  await expectDigits(page, PUZZLE);
  await page.goBack();
  await expectDigits(page, played);
});

test("all that version 1 of the app stored still opens @desktop", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-05T12:00:00Z");
  await plant(page, STORE);
  expect(await visit(page)).toBe(withDigit(PUZZLE, 1, 1));
  await expect(cell(page, 2)).toHaveAccessibleName(
    /centre marks 7 9, corner marks 2, coloured yellow/,
  );
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  const dialog = await openDialog(page, "Games");
  await expect(dialog.getByRole("row", { name: "Medium" })).toHaveText(/Medium\s*3\s*4:10\s*6:00/);
  await expect(dialog).toContainText(/Daily streak\s*2 days\s*Longest\s*3 days/);
  expect(await downloaded(dialog.getByRole("button", { name: /^A damaged saved game/ }))).toBe(
    "{cut",
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const [fault, spoil] of Object.entries({
  damaged: (text) => text.slice(0, -9),
  newer: (text) => JSON.stringify({ ...JSON.parse(text), version: 99 }),
})) {
  test(`whatever is ${fault} is set aside, unchanged @desktop`, async ({ page }) => {
    const spoilt = Object.entries(STORE)
      .filter(([key]) => !key.includes("aside"))
      .map(([key, text]) => [key, spoil(text)]);
    await plant(page, Object.fromEntries(spoilt));
    await visit(page);
    await expect(page.getByRole("alert")).toHaveText(
      Array(3).fill(new RegExp(`${fault}.* set aside`)),
    );
    await page.reload();
    await expectDigits(page, await move(page));
    await expect(page.getByRole("alert")).toHaveCount(0);
    const dialog = await openDialog(page, "Games");
    const kept = [];
    for (const button of await dialog.getByRole("button", { name: "Download it" }).all()) {
      kept.push(await downloaded(button));
    }
    const origins = Object.values(await stored(page)).map((text) => JSON.parse(text).from);
    expect(origins).toEqual(expect.arrayContaining(["times", "settings:play"]));
    expect(kept.sort()).toEqual(spoilt.map(([, text]) => text).sort());
  });
}

test("what was too new comes back once the app can read it @desktop", async ({ page }) => {
  const aside = (what, from, text) =>
    JSON.stringify({ version: 1, what, from, fault: "newer", told: true, text });
  const best = { elapsed_ms: 120_000, hints: 0 };
  const since = { grades: { medium: { games: 1, total_ms: 120_000, best } }, days: [] };
  await page.clock.setFixedTime("2027-01-05T12:00:00Z");
  await plant(page, {
    "nonet:aside:a": aside("saved game", undefined, TERMINAL_SAVE),
    "nonet:aside:b": aside("record of times", "times", STORE["nonet:times"]),
    "nonet:aside:c": aside("record of settings", "settings:play", STORE["nonet:settings:play"]),
    "nonet:times": JSON.stringify({ version: 1, values: since }),
  });
  expect(await visit(page)).toBe(JSON.parse(TERMINAL_SAVE).digits);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  const dialog = await openDialog(page, "Games");
  await expect(dialog.getByRole("row", { name: "Medium" })).toHaveText(/Medium\s*4\s*2:00\s*5:00/);
  await expect(dialog).toContainText(/Daily streak\s*2 days/);
  expect(Object.keys(await stored(page)).join()).not.toContain("aside");
});

test("the terminal's save is imported whole, beside other games, and exported @desktop", async ({
  page,
}) => {
  await visit(page);
  await move(page);
  await openDialog(page, "Games");
  await importSave(page, "<b>no game</b>");
  await expect(page.getByRole("alert")).toContainText("game.json cannot be opened");
  await importSave(page, TERMINAL_SAVE);
  const { version, saved, elapsed_ms, ...original } = JSON.parse(TERMINAL_SAVE);
  await expectDigits(page, original.digits);

  await openDialog(page, "Games");
  const text = await downloaded(page.getByRole("button", { name: "Export game" }));
  expect(JSON.parse(text)).toMatchObject({ ...original, version: 2 });
  expect(JSON.parse(text).elapsed_ms).toBeGreaterThanOrEqual(elapsed_ms);
  await importSave(page, text);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectUnfinished(page, 3);
});

test("a finish counts once, by the terminal's rule, and old finished games go @phone", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-01-05T12:00:00Z");
  const old = Game.adopt({ puzzle: withDigit(SOLUTION, 0, ".") });
  old.play({ kind: "digit", cells: [0], value: 4 });
  const done = old.save(new Date(0));
  await plant(
    page,
    Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`nonet:game:${n}:${n}`, done])),
  );
  await visit(page);
  const result = page.getByRole("region", { name: "Result" });
  for (const [day, members, summary] of [
    ["2027-01-03", { elapsed_ms: 60_000, hints: 2 }, /Hints\s*2\s*Best\s*1:\d\d\s*Streak\s*0 days/],
    ["2027-01-04", { elapsed_ms: 600_000 }, /Hints\s*0\s*Best\s*10:\d\d\s*Streak\s*2 days/],
    ["2027-01-05", { elapsed_ms: 1000, head_start: true }, /Best\s*10:\d\d\s*Streak\s*3 days/],
  ]) {
    const { save, index, digit } = lastMove(Game.daily(day), members);
    await openDialog(page, "Games");
    await importSave(page, save);
    await expectDigits(page, JSON.parse(save).digits);
    await enter(page, index, digit);
    await expect(result).toContainText(summary);
  }
  await expectAccessible(page);
  await page.reload();
  const dialog = await openDialog(page, "Games");
  await expect(dialog.getByRole("row", { name: "Medium" })).toHaveText(
    /Medium\s*2\s*10:\d\d\s*5:\d\d/,
  );
  expect(Object.keys(await stored(page)).length).toBeLessThan(15);
});
