/** `nonet`: the whole engine. */

export * from "./game.js";
export { generate } from "./generate.js";
export { solveMany } from "./many.js";
export { judge, practice } from "./practice.js";
export { canon, check, count, rate, read, shuffle, solve, svg } from "./single.js";
export { explain, hint, techniques } from "./steps.js";
