/** What an app or a site puts around its board. */

import { board, div } from "./board.mjs";
import { range } from "./games.mjs";

/** Width and height in CSS pixels, and device pixels to each. */
export const DEVICES = {
  phone: [
    [390, 844, 3],
    [360, 780, 3],
    [412, 915, 2.625],
    [375, 667, 2],
    [360, 800, 2],
  ],
  tablet: [
    [820, 1180, 2],
    [800, 1280, 1.5],
  ],
  desktop: [
    [1920, 1080, 1],
    [1366, 768, 1],
    [1536, 864, 1.25],
    [1440, 900, 2],
  ],
};

const ICONS = {
  Undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  Erase: "M4 15 14 4l7 7-9 9H8zM9 9l7 7",
  Notes: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  Hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  back: "M15 4 7 12l8 8",
  menu: "M3 6h18M3 12h18M3 18h18",
  signal: "M4 22v-5M10 22V12M16 22V7M22 22V2",
  battery: "M-4 4h28v16H-4zM27 9v6M0 8h15v8H0z",
};

export const PROSE = `Fill the grid so that every row, every column and every 3×3 box holds the
digits 1 to 9. A new puzzle appears each day at 6:00, and the last 365 are kept in the archive.`;

const icon = (name) => `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
const bar = (name, ...items) => div(`bar ${name}`, items.map((item) => div("", item)).join(""));
const clock = (random) => `${1 + random.below(22)}:${10 + random.below(50)}`;

function keypad(kind, { digits }) {
  const keys = range(9).map((index) => {
    const left = Math.max(0, 9 - digits.filter((digit) => digit === `${index + 1}`).length);
    return div("key", kind === "counted" ? `${index + 1}<small>${left}</small>` : index + 1);
  });
  return div(`keys ${kind}`, keys.join("") + (kind === "fives" ? div("key", icon("Erase")) : ""));
}

function advert(random) {
  const hue = random.below(360);
  const offer = random.pick([
    "Flights from $49",
    "Save 25% today",
    "Match 3, win big",
    "5G for £8",
  ]);
  const paint = `background:linear-gradient(120deg,hsl(${hue} 70% 45%),hsl(${hue + 60} 70% 35%))`;
  return div("advert", `${offer}<b>Open</b>`, paint);
}

/** The bars at the top of the screen. */
export function heading(device, title, random) {
  const system =
    device === "desktop"
      ? div("bar browser", icon("back") + div("address", "puzzles.example/daily") + icon("menu"))
      : bar("status", clock(random), icon("signal") + icon("battery"));
  return system + bar("title", icon("back"), title, icon("menu"));
}

/** The body of a whole screen, for a window of `width` by `height`. */
export function screen(game, style, [width, height], random) {
  const { device = "phone", keys = "row" } = style;
  const level = random.pick(["Easy", "Medium", "Hard", "Expert"]);
  const facts = bar("facts", level, `Mistakes: ${random.below(3)}/3`, clock(random));
  const names = ["Undo", "Erase", "Notes", "Hint"];
  const tools = bar("tools", ...names.map((name) => div("tool", icon(name) + name)));
  const top = heading(device, random.pick(["Sudoku", "Daily Sudoku", "Level 128"]), random);
  const banner = random.chance(0.6) ? advert(random) : "";
  if (device === "desktop") {
    const side = Math.round(Math.min(width * random.between(0.27, 0.36), height - 200));
    const panel = div("panel", `${facts}${tools}${keypad("pad", game)}<p>${PROSE}</p>`);
    return top + div("beside", board(game, style, side) + panel + banner);
  }
  const room = device === "tablet" ? width * 0.78 : width - 2 * (style.margin ?? 10);
  const drawn = board(game, style, Math.min(room, height - (keys === "pad" ? 390 : 300)));
  const parts =
    keys === "joined"
      ? [div("", facts + drawn + keypad(keys, game)), tools]
      : [div("", facts + drawn), tools, keypad(keys, game)];
  return top + div("column", parts.join("")) + banner;
}
