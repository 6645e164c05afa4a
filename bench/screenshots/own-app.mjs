/** Games in nonet's own app. */

import assert from "node:assert/strict";

/** Opens `game` in the app at `address`, and checks that the board shows it. */
export async function showInApp(page, address, game, random) {
  const digits = game.digits.join("");
  const entries = game.digits.map((digit, cell) => (game.givens[cell] === "." ? digit : "."));
  const position = JSON.stringify({ puzzle: game.givens, entries: entries.join("") });
  await page.goto(`${address}#p=${encodeURIComponent(position)}`);
  const cells = page.getByRole("gridcell");
  await cells.nth(game.selected ?? 0).click();
  // F fills in the candidates.
  if (random.chance(0.6)) await page.keyboard.press("f");
  const shown = await cells.evaluateAll((all) =>
    all.map((one) => one.querySelector(".digit")?.textContent ?? ".").join(""),
  );
  assert.equal(shown, digits);
}
