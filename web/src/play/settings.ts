import { effect } from "@preact/signals";
import { storedSignal } from "../games/stored";

export interface Settings {
  mistakes: "never" | "clashes" | "solution";
  theme: "system" | "light" | "dark";
  showsTimer: boolean;
  showsPeers: boolean;
  lightsDigit: boolean;
  digitFirst: boolean;
}

export const settings = storedSignal<Settings>("play", {
  mistakes: "clashes",
  theme: "system",
  showsTimer: true,
  showsPeers: true,
  lightsDigit: true,
  digitFirst: false,
});

export function adjust(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
}

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
