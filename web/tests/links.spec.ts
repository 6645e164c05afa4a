import { Game } from "nonet";
import {
  enter,
  expectDigits,
  expectUnfinished,
  move,
  openDialog,
  visit,
  withDigit,
} from "./playing";
import { cell, expect, expectAccessible, PUZZLE, SOLUTION, test } from "./support";

const screenLink = (page, name) => page.getByRole("navigation").getByRole("link", { name });

test("a link costs no game, opens once, and Back and Forward cross it @phone", async ({ page }) => {
  await visit(page);
  const mine = await move(page);
  await page.goto(`#p=${PUZZLE}`);
  await expectDigits(page, PUZZLE);
  const linked = await move(page, 1);

  await page.goBack();
  await expectDigits(page, mine);
  await page.goForward();
  await expectDigits(page, linked);
  await page.reload();
  await expectDigits(page, linked);
  await page.goBack();
  await expectDigits(page, mine);
  await page.goto(`#p=${PUZZLE.replaceAll(".", "0")}`);
  await expectDigits(page, linked);
  await expectUnfinished(page, 2);
  await page.goBack();
  await expectDigits(page, mine);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back closes a dialog, and going between screens keeps the game @phone", async ({ page }) => {
  await visit(page, `#p=${PUZZLE}`);
  await screenLink(page, "Learn").click();
  await screenLink(page, "Play").click();
  const dialog = await openDialog(page, "Games");
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(/#play$/);

  await openDialog(page, "Games");
  await dialog.getByRole("button", { name: "Easy", exact: true }).click();
  await expect(dialog).toBeHidden();
  const easy = await move(page);
  await page.goBack();
  await expect(page).toHaveURL(/#learn$/);
  await page.goBack();
  await expectDigits(page, easy);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a link holds anything that nonet reads, encoded or not @desktop", async ({ page }) => {
  const forms = [
    (puzzle) => encodeURIComponent(puzzle.replace(/.{9}/g, "$&\r\n")),
    (puzzle) => `https://sudokuexchange.com/play/?s=${puzzle.replaceAll(".", "0")}&d=2`,
    (puzzle) => encodeURIComponent(`https://sudoku.coach/en/play/${puzzle.replaceAll(".", "0")}`),
    (puzzle) => JSON.stringify({ puzzle }),
    (puzzle) => `${puzzle} 100% <b>hard</b>`,
  ];
  for (const [seed, form] of forms.entries()) {
    const { puzzle } = Game.generate({ grade: "easy", seed }).state();
    await page.goto(`#p=${form(puzzle)}`);
    await expectDigits(page, puzzle);
  }
});

test("a link that cannot be played goes to Solve, with the reason @desktop", async ({ page }) => {
  await visit(page);
  const mine = await move(page);
  const several = withDigit(PUZZLE, 0, ".");
  for (const text of [several, SOLUTION, PUZZLE.slice(0, 78), "<img src=x>%E0%A4%A", ""]) {
    await page.goto(`#p=${text}`);
    await expect(page).toHaveURL(/#solve$/);
    await expect(page.getByText("This link cannot be played")).toBeVisible();
    if (text === several) await expectDigits(page, several);
    await page.goBack();
    await expectDigits(page, mine);
  }
  await expectUnfinished(page, 1);
});

test("a link that is slow to open can be cancelled @desktop", async ({ page }) => {
  // The worker never loads, so the link never opens.
  await page.route("**/worker-*.js", () => {});
  const cancel = page.getByRole("button", { name: "Cancel" });
  await page.goto(`#p=${PUZZLE}`);
  await cancel.click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const mine = await move(page);
  await page.goto(`#p=${PUZZLE}`);
  await cancel.click();
  await expect(cancel).toHaveCount(0);
  await expect(page).toHaveURL(/#play$/);
  await expectDigits(page, mine);
});

test("a shared link has the puzzle, with progress or without @phone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, `#p=${PUZZLE}`);
  await enter(page, 1, 1);
  await page.getByRole("button", { name: "Automatic marks" }).click();
  await cell(page, 2).click();
  await page.keyboard.press("Control+2");
  const dialog = await openDialog(page, "Share");
  await expectAccessible(page);
  await expect(dialog).toContainText("leaves out corner marks, colours and centre marks jotted");
  const bare = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await dialog.getByRole("checkbox", { name: "progress" }).check();
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByRole("status")).toHaveText("Copied.");
  const whole = await page.evaluate(() => navigator.clipboard.readText());
  for (const link of [bare, whole]) expect(link).toMatch(/\/some\/folder\/#p=[\w%:+]*[a-z\d]$/i);

  await page.goto("failure.js");
  await page.evaluate(() => localStorage.clear());
  expect(await visit(page, bare)).toBe(PUZZLE);
  await page.goto(whole);
  await expect(cell(page, 1)).toHaveAccessibleName(/entry 1/);
  await expect(cell(page, 2)).toHaveAccessibleName(/centre marks 6 7 9$/);
});
