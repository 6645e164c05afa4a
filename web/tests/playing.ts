/** Steps that the tests of games, links and offline use share. */

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { cell, expect } from "./support";

/** The board's digits, with `.` for a blank. */
export function digits(page: Page) {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map((one) => one.ariaLabel?.match(/(?:given|entry) (\d)/)?.[1] ?? ".").join(""),
    );
}

export async function expectDigits(page: Page, expected: string) {
  await expect.poll(() => digits(page)).toBe(expected);
}

export function withDigit(grid: string, index: number, digit: number | string) {
  return grid.slice(0, index) + digit + grid.slice(index + 1);
}

/** Opens an address, and gives the digits on its board. */
export async function visit(page: Page, address = "") {
  await page.goto(address);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  return digits(page);
}

/** Replaces all that is stored, from a page that does not run the app. */
export async function plant(page: Page, items: Record<string, string>) {
  await page.goto("failure.js");
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, items);
}

export async function enter(page: Page, index: number, digit: number | string) {
  await cell(page, index).click();
  await page.keyboard.press(String(digit));
}

/** Enters a digit in the first empty cell, and gives the digits that the board should now have. */
export async function move(page: Page, digit = 5) {
  const before = await digits(page);
  await enter(page, before.indexOf("."), digit);
  return withDigit(before, before.indexOf("."), digit);
}

export async function openDialog(page: Page, name: "Games" | "Share") {
  await page.getByRole("button", { name, exact: true }).click();
  return page.getByRole("dialog", { name });
}

export function unfinished(page: Page) {
  return page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
}

export async function expectUnfinished(page: Page, count: number) {
  await openDialog(page, "Games");
  await expect(unfinished(page)).toHaveCount(count);
  await page.getByRole("button", { name: "Close" }).click();
}

export async function downloaded(button: Locator) {
  const download = button.page().waitForEvent("download");
  await button.click();
  return readFile(await (await download).path(), "utf8");
}
