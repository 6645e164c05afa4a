/** A search's result in words. */

import type { Check, Draft } from "nonet";
import { cellName } from "nonet/game";
import { MOST_COUNTED } from "./useFindings";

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

export function countOf(count: number | null): string {
  if (count === null) return "Counting them took too long.";
  return `There are ${count.toLocaleString("en")}${count < MOST_COUNTED ? "" : " or more"}.`;
}
