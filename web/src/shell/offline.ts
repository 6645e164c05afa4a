/**
 * The service worker, which keeps the app for use offline. `keep-reader.js` is a part of it.
 *
 * A new version is fetched in the background and then waits, because it would drop files that an
 * open tab may yet load. It takes over when the last tab closes, or as a lone tab starts.
 */

/** Each copy of the app on a host has its own folder, and so its own worker and lock. */
const FOLDER = new URL(".", location.href).href;
const OPEN_TAB_LOCK = `nonet tab ${FOLDER}`;
/** Taking over is all but instant. Past this, a board matters more than the update. */
const TAKEOVER_LIMIT_MS = 3000;

async function takeWaitingUpdate(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.getRegistration();
  if (registration?.scope !== FOLDER || !registration.waiting) return;
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === OPEN_TAB_LOCK)) return;
  const reload = (): void => location.reload();
  workers.addEventListener("controllerchange", reload);
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
  await new Promise((resolve) => setTimeout(resolve, TAKEOVER_LIMIT_MS));
  workers.removeEventListener("controllerchange", reload);
}

/** To be awaited before anything is shown, since it may reload the page. */
export async function settleVersion(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) await takeWaitingUpdate(workers);
    const untilClosed = (): Promise<never> => new Promise(() => {});
    navigator.locks.request(OPEN_TAB_LOCK, { mode: "shared" }, untilClosed).catch(() => {});
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The app works online without one.
  }
}

export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    const registration = await navigator.serviceWorker.register("./sw.js");
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => {});
    });
  } catch {
    // As above, or the network is away. The next visit tries again.
  }
}

/** The reader may have come before there was a service worker, or while an update was waiting. */
export async function keepReaderOffline(): Promise<void> {
  try {
    const { active, waiting, installing } = await navigator.serviceWorker.ready;
    for (const worker of [active, waiting, installing])
      worker?.postMessage({ type: "KEEP_READER" });
  } catch {
    // There is no service worker, as above.
  }
}
