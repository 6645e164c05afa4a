import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { reasonOf, run } from "./engine";
import type { Jobs } from "./worker";

export interface Job<Result> {
  /** `undefined` until it is done, and if it fails. */
  result?: Result;
  error?: string;
  isBusy: boolean;
  cancel: () => void;
}

/** Work that is no longer wanted gets this long to end by itself, which saves its worker. */
const GRACE_MS = 300;

/** Runs `job` in a worker whenever `key` changes. With no key, it runs nothing. */
export function useJob<Result>(
  key: string | undefined,
  job: (jobs: Remote<Jobs>) => Promise<Result>,
): Job<Result> {
  const [state, setState] = useState<Job<Result> & { key: string }>();
  useEffect(() => {
    if (key === undefined) return;
    const stopper = new AbortController();
    const cancel = (): void => stopper.abort(new Error("Stopped."));
    let isWanted = true;
    const report = (outcome: Partial<Job<Result>>): void => {
      if (isWanted) setState({ key, isBusy: false, cancel, ...outcome });
    };
    report({ isBusy: true });
    run(job, stopper.signal).then(
      (result) => report({ result }),
      (error: unknown) => report({ error: reasonOf(error) }),
    );
    return () => {
      isWanted = false;
      setTimeout(cancel, GRACE_MS);
    };
  }, [key]);
  return state && state.key === key ? state : { isBusy: key !== undefined, cancel: () => {} };
}
