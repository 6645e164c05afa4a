/** Runs slow work off the page's thread. */

import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";

interface Engine {
  worker: Worker;
  jobs: Remote<Jobs>;
}

/** One is kept, so that the next job need not wait for the code to load. */
let idle: Engine | undefined;

function start(): Engine {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, jobs: wrap<Jobs>(worker) };
}

function keep(engine: Engine): void {
  idle?.worker.terminate();
  idle = engine;
}

/**
 * Gives `job` a worker to itself. WebAssembly cannot be interrupted, so if `signal` aborts, the
 * worker is ended and the promise is rejected with the signal's reason.
 */
export async function run<Result>(
  job: (jobs: Remote<Jobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const engine = idle ?? start();
  idle = undefined;
  const listening = new AbortController();
  const broken = new Promise<never>((_, reject) => {
    const options = { signal: listening.signal };
    signal?.addEventListener("abort", () => reject(signal.reason), options);
    const unloaded = () =>
      reject(new Error("Part of the app could not be loaded. Reload to retry."));
    engine.worker.addEventListener("error", unloaded, options);
  });
  try {
    const result = await Promise.race([job(engine.jobs), broken]);
    keep(engine);
    return result;
  } catch (error) {
    // A worker remembers that a module failed to load, so the next job gets a fresh one.
    engine.worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}

/** What to tell the player about a failure. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
