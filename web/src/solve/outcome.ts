/** A search's result in words. */

import type { Check, Draft } from "nonet";
import { cellName } from "nonet/game";
import { type Findings, MOST_COUNTED } from "./useFindings";

export function outcomeOf(
  { status, breach, clashes, isPlayable }: Check & { isPlayable: boolean },
  { position }: Draft,
  isInDoubt: boolean,
): string {
  if (position && clashes.length > 0) {
    return `Digits clash: ${clashes.map((cell) => cellName(cell)).join(", ")}.`;
  }
  if (breach) return `A rule is broken: ${breach}.`;
  const it = isInDoubt ? "By the rules that were read, it" : "It";
  if (status === "unique") return `${it} has one solution.`;
  if (status === "multiple") return `${it} has several solutions.`;
  return isPlayable
    ? "The puzzle has one solution, but an entry or a mark is wrong. Play it, and a hint says which."
    : `${it} has no solution.`;
}

function figureOf(count: number): string {
  return `${count.toLocaleString("en")}${count < MOST_COUNTED ? "" : " or more"}`;
}

export function countOf(count: number | null): string {
  return count === null ? "Counting them took too long." : `There are ${figureOf(count)}.`;
}

/** The same in two or three words. */
export function tallyOf({ checked, counted }: Findings, { unfinished }: Draft): string {
  const status = checked.result?.status;
  if (unfinished) return "Unfinished regions";
  if (!status) return checked.isBusy ? "…" : "";
  if (status === "multiple")
    return `${counted.result ? figureOf(counted.result) : "2 or more"} solutions`;
  return status === "unique" ? "1 solution" : "0 solutions";
}
