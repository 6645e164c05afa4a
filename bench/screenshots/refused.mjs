/** Screens that hold no classic puzzle. Each name starts with the refusal that it should get. */

import { div } from "./board.mjs";
import { halfSolved, range } from "./games.mjs";
import { heading, PROSE, screen } from "./screen.mjs";
import { TUNING } from "./tuning.mjs";

function table(rows, columns, style, content) {
  const row = (y) => range(columns).map((x) => `<td style="${style}">${content(y, x)}</td>`);
  return `<table>${range(rows)
    .map((y) => `<tr>${row(y).join("")}</tr>`)
    .join("")}</table>`;
}

function crossword(size, random) {
  const half = range(size * size).map(() => random.chance(0.2));
  const isBlock = (cell) => half[Math.min(cell, size * size - 1 - cell)];
  const side = Math.floor(330 / size);
  let clues = 0;
  return table(size, size, `padding:0;border-color:#000;width:${side}px`, (y, x) => {
    const cell = y * size + x;
    const startsWord = !x || !y || isBlock(cell - 1) || isBlock(cell - size);
    if (isBlock(cell)) return div("", "", `height:${side}px;background:#000`);
    return div("", startsWord ? ++clues : "", `height:${side}px;font-size:7px`);
  });
}

const PAGES = {
  "crossword-13": (random) => crossword(13, random),
  "crossword-9": (random) => crossword(9, random),
  calendar: () => table(5, 7, "height:50px", (y, x) => ((y * 7 + x + 28) % 31) + 1),
  spreadsheet: (random) => table(24, 6, "height:22px;text-align:right", () => random.below(9000)),
  text: () => `<p style="margin:8px 18px">${PROSE}</p>`.repeat(7),
};

const OTHER_SIZES = [
  [4, "azure"],
  [4, "pebbles"],
  [6, "slate"],
  [6, "gazette"],
  [6, "discs"],
  [8, "parchment"],
  [8, "setter"],
  [12, "azure"],
  [12, "notebook"],
  [16, "console"],
  [16, "chequer"],
  [16, "timber"],
];

/** Each has a `name`, a `style`, and a `draw` for its body. `newPuzzle` is that of `games.mjs`. */
export function refusedScreens(newPuzzle) {
  const game = (name, styleName, order, changes = {}) => ({
    name: `${name}-${styleName}`,
    style: { ...TUNING[styleName], ...changes },
    draw(window, random) {
      const played = halfSolved(newPuzzle(random, order), random);
      const noMarks = played.marks.map(() => []);
      const blanks = { givens: ".".repeat(81), digits: range(81).fill("."), wrong: undefined };
      const shown = { ...played, marks: noMarks, ...(name === "no-digits" ? blanks : {}) };
      return screen(shown, this.style, window, random);
    },
  });
  const [killer, jigsaw] = [{ rules: "killer" }, { rules: "jigsaw" }];
  const tinted = { tintsCages: true, css: ".sum{background:none}.board{border:2px solid}" };
  return [
    ...OTHER_SIZES.map(([size, style]) => game(`other-size-${size}`, style, { size })),
    ...["azure", "slate", "setter", "notebook", "feather"].map((style) =>
      game("cages-dashed", style, killer),
    ),
    ...["azure", "setter", "parchment"].map((style) => game("cages-tinted", style, killer, tinted)),
    ...["azure", "console", "setter", "parchment"].map((style) => game("regions", style, jigsaw)),
    ...["azure", "oled"].map((style) => game("no-digits", style)),
    ...Object.entries(PAGES).map(([name, draw]) => ({
      name: `no-grid-${name}`,
      style: TUNING.azure,
      draw: (_, random) => heading("phone", "Today", random) + draw(random),
    })),
  ];
}
