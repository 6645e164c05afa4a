import type { Page } from "@playwright/test";
import { convert, Game, solve } from "nonet";
import { downloaded, enter, expectDigits, move, openDialog, unfinished, visit } from "./playing";
import { button, cell, expect, expectAccessible, test, VARIANTS } from "./support";

async function open(page: Page, text: string, size: number) {
  await page.goto(`#p=${encodeURIComponent(text)}`);
  await expect(page).toHaveURL(/#play$/);
  await expect(page.getByRole("gridcell")).toHaveCount(size ** 2);
}

test("a killer's link is played, hinted, kept and shared @phone", async ({ page }) => {
  const [puzzle, solution] = VARIANTS.killer;
  const words = { title: "<img src=x>", author: "A. Setter", ruleset: "<b>Cages</b> add up." };
  const json = JSON.stringify({ ...JSON.parse(convert(puzzle, { format: "fpuzzles" })), ...words });
  await open(page, convert(json, { format: "link", onWarning() {} }), 9);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".rule-cage")).toHaveCount(puzzle.match(/Cage/g).length);

  // Its second cage is r1c2 and r1c3, which make 4.
  await button(page, "Sums").tap();
  await cell(page, 1).tap();
  const sums = page.getByRole("region", { name: "Combinations" });
  await expect(sums).toHaveText("4 in 2 cells: 13");
  await page.keyboard.press("1");
  await enter(page, 2, 2);
  await expect(cell(page, 2)).toHaveAccessibleName(/entry 2, clash.*cage of 4/);
  await expect(sums).toContainText("nothing fits");
  await expectAccessible(page);
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();

  await button(page, "Rules").tap();
  const rules = page.getByRole("dialog", { name: "Rules" });
  for (const text of [...Object.values(words), "dashed cage", "may have more rules"]) {
    await expect(rules).toContainText(text);
  }
  await button(page, "Close").tap();

  await button(page, "Hint").tap();
  for (const stage of ["Where?", "Show"]) await button(page, stage).tap();
  await expect(page.locator(".board .mark").first()).toBeVisible();
  await button(page, "Apply").tap();
  await enter(page, 80, solution[80]);
  await page.reload();
  await expect(button(page, "Rules")).toHaveAttribute("title", /with a warning/);
  await expect(cell(page, 80)).toHaveAccessibleName(new RegExp(`entry ${solution[80]}`));

  const dialog = await openDialog(page, "Share");
  const field = dialog.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#p=https:\/\/sudokupad/);
  const bare = await field.inputValue();
  await dialog.getByRole("checkbox", { name: "progress" }).check();
  const whole = await field.inputValue();
  await page.goto("failure.js");
  await page.evaluate(() => localStorage.clear());
  await page.goto(whole);
  await expect(cell(page, 80)).toHaveAccessibleName(new RegExp(`entry ${solution[80]}.*cage`));
  await page.goto(bare);
  await expect(cell(page, 80)).toHaveAccessibleName(/empty.*cage/);
  await page.goto(whole.slice(0, -20));
  await expect(page.getByText("it is damaged or cut short")).toBeVisible();
});

test("letters are digits on a large grid, and Alt gives commands @desktop", async ({ page }) => {
  await open(page, VARIANTS.sixteen[0], 16);
  await expect(page.getByRole("group", { name: "Keypad" }).getByRole("button")).toHaveCount(17);
  await enter(page, 0, "g");
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1: entry G, clash");
  await expect(page.locator(".cell.peer")).toHaveCount(15 + 15 + 9);
  for (const key of ["g", "Shift+F", "Control+a", "Alt+c", "d"]) await page.keyboard.press(key);
  await expect(cell(page, 0)).toHaveAccessibleName(/empty, centre marks A D, corner marks F$/);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 15)).toBeFocused();
});

test("a new kind is made, finished and timed apart; a bad mix is told @desktop", async ({
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page);
  await move(page);
  const dialog = await openDialog(page, "Games");
  expect(asked.filter((url) => /engine.*wasm/.test(url))).toEqual([]);
  await dialog.getByText("Size and rules").click();
  for (const name of ["4×4", "Anti-king", "Easy"]) await button(page, name).click();
  await expect(dialog.getByRole("status")).toContainText(/anti-king/i);
  for (const name of ["Anti-king", "Medium"]) await button(page, name).click();
  await expect(dialog.getByRole("status")).toContainText("Try an easier grade or a larger size.");
  for (const name of ["Killer", "Easy"]) await button(page, name).click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("dashed cage");

  await openDialog(page, "Games");
  await expect(unfinished(page)).toHaveText([/Easy 4×4 killer/, /Medium, /]);
  const save = await downloaded(button(page, "Export game"));
  const saved = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(save) };
  await page.locator('input[type="file"]').setInputFiles(saved);
  await expect(dialog).toBeHidden();
  const solution = solve(Game.open(save).position());
  await cell(page, 0).click();
  for (const [index, digit] of [...solution].entries()) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % 4 === 3) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByText("Your best easy 4×4 killer time.")).toBeVisible();
  await openDialog(page, "Games");
  await expect(dialog.getByRole("rowheader")).toHaveText(["Easy 4×4 killer"]);
});

test("a pasted link opens beside the game, and a short ID is explained @desktop", async ({
  page,
}) => {
  const [link, solution] = VARIANTS.lines;
  await visit(page);
  const mine = await move(page);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, link);
  await expect(page.locator(".board .rule-thermometer").first()).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "thermometer" }).first()).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(solution.length);
  await page.goBack();
  await expectDigits(page, mine);

  // Any request to another host fails the test.
  const dialog = await openDialog(page, "Games");
  await dialog.getByRole("textbox", { name: "link" }).fill("https://sudokupad.app/abcdefghij");
  await button(page, "Open").click();
  await expect(page.getByRole("alert").first()).toContainText(
    "played: this link holds only a short id",
  );
  await expect(page.locator(".verdict [role=status]")).toHaveText(/^this link holds only/);
});
