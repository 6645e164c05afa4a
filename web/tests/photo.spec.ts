import type { Page } from "@playwright/test";
import { choose, drawn, file, give, withOrientation } from "./pictures";
import {
  enter,
  expectDigits,
  expectUnfinished,
  move,
  openDialog,
  visit,
  withDigit,
} from "./playing";
import {
  button,
  cell,
  expect,
  expectAccessible,
  PUZZLE,
  SOLUTION,
  test,
  VARIANTS,
} from "./support";

const OTHER = [...PUZZLE].reverse().join("");

async function screenshot(page: Page) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const clip = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
  return file("Screenshot.png", "image/png", await page.screenshot({ clip }));
}

async function expectRead(page: Page, digits: string) {
  await expect(page.getByRole("grid", { name: "The reading" })).toBeVisible();
  await expectDigits(page, digits);
}

const verdict = (page: Page) => page.locator(".review-status");

test.describe(() => {
  test.use({ deviceScaleFactor: 2 });

  test("a pasted screenshot is read, and the hint names its mistake", async ({
    page,
    isMobile,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.emulateMedia({ colorScheme: isMobile ? "light" : "dark" });
    await visit(page, `#p=${PUZZLE}`);
    const entries = { 1: 9, 11: SOLUTION[11], 44: SOLUTION[44], 80: SOLUTION[80] };
    let played = PUZZLE;
    for (const [index, digit] of Object.entries(entries)) {
      await enter(page, Number(index), digit);
      played = withDigit(played, Number(index), digit);
    }
    await cell(page, 40).click();
    const picture = await screenshot(page);
    expect(asked.filter((url) => /\/scan/.test(url))).toEqual([]);

    await give(page, "paste", picture);
    await expectRead(page, played);
    await expect(cell(page, 0)).toHaveAccessibleName(/given 4/);
    await expect(cell(page, 1)).toHaveAccessibleName(/entry 9/);
    await expect(verdict(page)).toContainText("The givens have one solution.");
    const straightened = page.getByRole("img", { name: "The straightened picture" });
    for (const part of [straightened, page.getByRole("grid"), button(page, "Erase")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);

    await button(page, "Get a hint").click();
    await expect(page.getByRole("region", { name: "Hint" })).toContainText("r1c2 cannot be right");
    await expectDigits(page, played);
    await button(page, "Go back").click();
    await expectDigits(page, withDigit(played, 1, "."));
    await page.reload();
    await expectUnfinished(page, 2);
  });
});

test("a photo from Games is corrected by touch, and played on @phone", async ({ page }) => {
  await visit(page);
  await move(page);
  // A given is missing, and a wrong digit looks like print.
  const picture = await drawn(page, { puzzle: `.9${PUZZLE.slice(2)}` });
  await openDialog(page, "Games");
  expect(await choose(page, "Take a photo", picture)).toEqual({ capture: "environment" });
  await expectRead(page, `.9${PUZZLE.slice(2)}`);

  await cell(page, 0).tap();
  await button(page, "4").tap();
  await button(page, "Given").tap();
  await cell(page, 1).tap();
  await button(page, "Given").tap();
  await expect(verdict(page)).toContainText("The givens have no solution.");
  await expect(button(page, "Play on")).toBeDisabled();
  await button(page, "Entry").tap();
  await expect(verdict(page)).toContainText("The givens have one solution.");

  // The picture's last row has a given in its first cell.
  const { x, y, height } = await page.locator(".straightened").boundingBox();
  await page.touchscreen.tap(x + height / 18, y + height - height / 18);
  await expect(page.getByRole("img", { name: "Row 9, column 1, enlarged" })).toBeVisible();
  await button(page, "Erase").tap();
  await expect(verdict(page)).toContainText("The givens have several solutions.");
  await button(page, "Undo").tap();
  await button(page, "Corners").tap();
  await expect(button(page, "Read this grid")).toHaveAccessibleDescription(/discards your/);
  await button(page, "Cancel").tap();

  await button(page, "Play on").tap();
  await expect(page.getByText("Your other game is kept in Games.")).toBeVisible();
  await expectDigits(page, `49${PUZZLE.slice(2)}`);
  await expect(cell(page, 0)).toHaveAccessibleName(/given 4/);
  await expect(cell(page, 1)).toHaveAccessibleName(/entry 9/);
});

test("a digit typed while the givens have several solutions is a given @phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 520 });
  await visit(page);
  await give(page, "drop", await drawn(page, { puzzle: PUZZLE }));
  await expectRead(page, PUZZLE);
  await cell(page, 0).tap();
  await button(page, "Entry").tap();
  await expect(verdict(page)).toContainText("Is one missing, or read as an entry?");
  for (const part of [verdict(page), button(page, "Play on"), button(page, "Corners")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Erase").tap();
  await expect(button(page, "Given")).toHaveAttribute("aria-pressed", "true");
  await button(page, "4").tap();
  await expect(cell(page, 0)).toHaveAccessibleName(/given 4/);
  await expect(button(page, "Play on")).toBeEnabled();

  await button(page, "Erase").tap();
  await button(page, "Entry").tap();
  await button(page, "4").tap();
  await expect(cell(page, 0)).toHaveAccessibleName(/entry 4/);
});

test("doubtful cells are marked, and the keys go through them @desktop", async ({ page }) => {
  await visit(page, "#solve");
  const smudged = Object.assign([...PUZZLE], { 1: "17", 20: "35", 40: "49", 60: "25", 79: "62" });
  await choose(page, "Choose a picture", await drawn(page, { puzzle: smudged }));
  const doubtful = page.getByRole("gridcell", { name: /doubtful/ });
  await expect(doubtful.first()).toBeFocused();
  await expect(verdict(page)).toContainText("marked “?”");
  const first = cell(page, Number(await doubtful.first().getAttribute("data-cell")));
  const left = (await doubtful.count()) - 1;
  await page.keyboard.type("6e");
  await expect(first).toHaveAccessibleName(/: entry 6(, clash)?$/);
  await expect(doubtful).toHaveCount(left);
  for (let nth = 0; nth <= left; nth++) await page.keyboard.press("Enter");
  await expect(doubtful).toHaveCount(0);
});

test("EXIF data and transparency are heeded @desktop", async ({ page }) => {
  await visit(page);
  // The reader finds any turn by itself, so only a mirror image shows that the data were read.
  const mirrored = await drawn(page, { puzzle: PUZZLE }, { type: "image/jpeg", isMirrored: true });
  await give(page, "drop", withOrientation(mirrored, 2));
  await expectRead(page, PUZZLE);
  for (const [puzzle, ink] of [
    [OTHER, "black"],
    [PUZZLE, "white"],
  ]) {
    await give(page, "drop", await drawn(page, { puzzle }, { paper: "transparent", ink }));
    await expectRead(page, puzzle);
  }
});

test("the corners are moved to another grid", async ({ page, isMobile }) => {
  await visit(page);
  const twin = { puzzle: OTHER, left: 630 };
  await give(page, "drop", await drawn(page, [{ puzzle: PUZZLE }, twin], { width: 1200 }));
  await expect(verdict(page)).toContainText("There are other grids");
  const small = { puzzle: OTHER, left: 620, top: 150, side: 360 };
  await give(page, "drop", await drawn(page, [{ puzzle: PUZZLE }, small], { width: 1000 }));
  await expect(verdict(page)).not.toContainText("There are other grids");
  await expectRead(page, PUZZLE);
  await button(page, "Corners").click();
  await expectAccessible(page);

  const { x, y, width } = await page.getByRole("img", { name: "The whole picture" }).boundingBox();
  const corner = (nth: number) => page.getByRole("button", { name: `Corner ${nth}` });
  const touches = await page.context().newCDPSession(page);
  for (const [nth, across, down] of [
    [2, 975, 155],
    [3, 984, 506],
    [4, 624, 514],
    [1, 565, 153],
  ]) {
    const box = await corner(nth).boundingBox();
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const to = { x: x + (across * width) / 1000, y: y + (down * width) / 1000 };
    if (isMobile) {
      await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    }
  }
  await corner(1).press("Shift+ArrowRight");
  await expect(corner(1)).toHaveAccessibleName(/6[12]% across, 2[56]% down/);
  await button(page, "Read this grid").click();
  await expectRead(page, OTHER);
});

test("what cannot be read says why @desktop", async ({ page }) => {
  const variants = [];
  for (const [puzzle, size, message] of [
    [VARIANTS.killer[0], 9, "has cages"],
    [VARIANTS.six[0], 6, "6×6 grid"],
  ]) {
    await page.goto("#solve");
    await page.getByRole("textbox").fill(puzzle);
    await expect(page.getByRole("gridcell")).toHaveCount(size * size);
    await expect(page.locator(".verdict")).toContainText("It has one solution");
    variants.push([await screenshot(page), message]);
  }
  for (const [picture, message] of variants) {
    await give(page, "drop", picture);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("link", { name: "Type this puzzle in Solve" })).toBeVisible();
  }
  await button(page, "Mark a classic grid in it").click();
  await expect(button(page, "Read this grid")).toBeVisible();

  const jpeg = await drawn(page, { puzzle: PUZZLE }, { type: "image/jpeg" });
  const huge = await drawn(page, []);
  huge.buffer.writeUInt32BE(1_000_000, 16);
  const pictures = [
    [
      file("IMG_1.HEIC", "", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")),
      "Export it as JPEG",
    ],
    [{ ...jpeg, buffer: jpeg.buffer.subarray(0, jpeg.buffer.length / 2) }, "damaged or cut short"],
    [huge, "the limit is 65 megapixels"],
    [file("notes.txt", "text/plain", Buffer.from(PUZZLE)), "not a JPEG, PNG or WebP"],
    [await drawn(page, []), "out of view or blurred, it needs a new photo"],
  ];
  for (const [picture, message] of pictures) {
    await give(page, "drop", picture);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(page.getByRole("button", { name: /^Corner \d/ })).toHaveCount(4);
  await button(page, "New picture").click();
  await expectAccessible(page);
});

test("cells from a spreadsheet are text, though a picture comes with them @desktop", async ({
  page,
}) => {
  await visit(page, "#solve");
  const rows = PUZZLE.match(/.{9}/g).map((row) => [...row].join("\t"));
  await give(page, "paste", await drawn(page, { puzzle: OTHER }), rows.join("\n"));
  await expectDigits(page, PUZZLE);
  await expect(page).toHaveURL(/#solve$/);
});
