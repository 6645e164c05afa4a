import type { Description, Variant } from "nonet";
import { useState } from "preact/hooks";
import { type Job, useJob } from "../engine/useJob";
import type { SolvedVariant } from "../engine/worker";

export interface VariantWork {
  /** `link` is missing if SudokuPad has no way to say the rules. */
  described: Job<Description & { link?: string }>;
  solved: Job<SolvedVariant>;
  retry: () => void;
}

/** A variant is described first, so that it shows while a search that may never end goes on. */
export function useVariant(variant: Variant | undefined): VariantWork {
  const [round, setRound] = useState(0);
  const described = useJob(variant?.packed, async (jobs) => ({
    ...(await jobs.describe(variant as Variant)),
    link: await jobs.convert(variant as Variant, { format: "link" }).catch(() => undefined),
  }));
  const solved = useJob(described.result && `${round} ${variant?.packed}`, (jobs) =>
    jobs.solveVariant(variant as Variant),
  );
  return { described, solved, retry: () => setRound(round + 1) };
}
