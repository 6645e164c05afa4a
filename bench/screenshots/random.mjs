import { createHash } from "node:crypto";

/** Random choices that depend on `name` alone, so that adding a picture changes no other. */
export function randomFor(name) {
  let drawn = 0;
  const bits = () => createHash("sha256").update(`${name} ${drawn++}`).digest().readUInt32LE();
  const fraction = () => bits() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    bits,
    below,
    between: (low, high) => low + fraction() * (high - low),
    chance: (share) => fraction() < share,
    pick: (items) => items[below(items.length)],
  };
}
