import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export const PUZZLE =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const SOLUTION =
  "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

export const example = (name: string) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

/** Each example variant and its solution, by name. */
export const VARIANTS = Object.fromEntries(
  example("variants.csv")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","))
    .map(([name, ...pair]) => [name, pair]),
);

/** Every test fails on an uncaught error, a breach of the security policy or another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** A cell of the board, from 0 in reading order. */
export function cell(page: Page, index: number) {
  return page.getByRole("gridcell").nth(index);
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
