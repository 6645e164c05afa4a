/** What cannot be read is moved out of the way, unchanged, and the player is told. */

import { warn } from "../shell/Notices";
import { freshName, membersOf, namesUnder, read, write } from "./storage";

const FOLDER = "aside:";
const VERSION = 1;

export type Fault = "damaged" | "newer";

export interface Aside {
  name: string;
  /** What it was, such as `saved game`. */
  what: string;
  /** The name that it was stored under, if that is known. */
  from?: string;
  fault: Fault;
  text: string;
  isTold: boolean;
}

function store({ name, what, from, fault, text, isTold }: Aside, replaces?: string): void {
  write(
    name,
    JSON.stringify({ version: VERSION, what, from, fault, told: isTold, text }),
    replaces,
  );
}

export function setAside(name: string, text: string, what: string, fault: Fault): void {
  store({ name: FOLDER + freshName(), what, from: name, fault, text, isTold: false }, name);
  // If the page is closing, the timer never fires, and the next visit tells the player.
  setTimeout(announceAsides);
}

export function asides(): Aside[] {
  return namesUnder(FOLDER).map((name) => {
    const whole = read(name) ?? "";
    const { version, what, from, fault, told, text } = membersOf(whole);
    return version === VERSION && typeof what === "string" && typeof text === "string"
      ? {
          name,
          what,
          from: typeof from === "string" ? from : undefined,
          fault: fault === "newer" ? fault : "damaged",
          text,
          isTold: told === true,
        }
      : { name, what: "record", fault: "damaged", text: whole, isTold: true };
  });
}

export function describeAside({ what, fault }: Aside): string {
  return fault === "newer" ? `A ${what} from a newer version` : `A damaged ${what}`;
}

export function announceAsides(): void {
  for (const aside of asides().filter(({ isTold }) => !isTold)) {
    warn(`${describeAside(aside)} was set aside. You can download it from Games.`);
    store({ ...aside, isTold: true });
  }
}
