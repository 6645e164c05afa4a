import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";

/** A screen whose code is fetched when it is first shown. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const loaded = signal<{ Screen?: ComponentType<Props>; hasFailed?: boolean }>({});
  return function Later(props) {
    useEffect(() => {
      load().then(
        (Screen) => (loaded.value = { Screen }),
        () => (loaded.value = { hasFailed: true }),
      );
    }, []);
    const { Screen, hasFailed } = loaded.value;
    if (Screen) return <Screen {...props} />;
    return hasFailed ? (
      <h1 class="page">This part of the app could not be loaded. Reload to try again.</h1>
    ) : (
      <p class="page muted waiting">Loading…</p>
    );
  };
}
