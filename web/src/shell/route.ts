/** Where the app is. It lives in the address's fragment, so any host serves it and Back works. */

import { signal } from "@preact/signals";

export const SCREENS = ["play", "photo", "solve", "learn", "print"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Route {
  screen: Screen;
  /** What follows the screen's name and a slash, such as a technique. */
  detail: string;
}

function current(): Route {
  const [name, ...rest] = location.hash.slice(1).split("/");
  const screen = SCREENS.find((known) => known === name);
  return screen ? { screen, detail: rest.join("/") } : { screen: "play", detail: "" };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export function addressOf(screen: Screen, detail = ""): string {
  return detail ? `#${screen}/${detail}` : `#${screen}`;
}

export function go(screen: Screen, detail = ""): void {
  location.hash = addressOf(screen, detail);
}

/** Changes the address without adding a step to go back to. */
export function replace(screen: Screen, detail = ""): void {
  history.replaceState(history.state, "", addressOf(screen, detail));
  route.value = current();
}
