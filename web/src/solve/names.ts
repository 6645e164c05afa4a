/** The library's names for rules, as the editor shows them. */

import type { Clue } from "nonet";
import { capitalised } from "../games/wording";

const LABELS: Record<string, string> = {
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  "non-consecutive": "Non-consecutive",
  "negative-ratio": "All black dots given",
  "negative-xv": "All X and V given",
  "x-sum": "X-sum",
};

export function labelOf(name: string): string {
  return LABELS[name] ?? capitalised(name.replaceAll("-", " "));
}

/** Such as `Cage of 12`. */
export function clueName({ name, value }: Clue): string {
  return value === undefined ? labelOf(name) : `${labelOf(name)} of ${value}`;
}
