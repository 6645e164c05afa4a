/** A game's board as HTML. `board.css` paints it, in the colours of a style. */

import { range, shareHouse } from "./games.mjs";

/** Corner marks fill the corners first, then the edges. */
const CORNER_SLOTS = [0, 2, 6, 8, 1, 7, 3, 5, 4];
const CAGE_TINTS = ["#fde2b8", "#cfe8cf", "#cfe0f7", "#f7d0da", "#e4d7f5", "#fbf5b9"];

export function div(classes, content = "", style = "") {
  return `<div class="${classes}" style="${style}">${content}</div>`;
}

function place(left, top, width, height) {
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px;`;
}

/** The side of a cell, where each column and row starts, and where each cell is. */
function measure({ size, boxRows, boxColumns }, { gaps: [cellGap, boxGap] = [0, 0] }, side) {
  const gapsBefore = (line, box) => line * cellGap + Math.floor(line / box) * (boxGap - cellGap);
  const pitch = (side - gapsBefore(size - 1, boxColumns)) / size;
  const starts = (box) => range(size).map((line) => line * pitch + gapsBefore(line, box));
  const [lefts, tops] = [starts(boxColumns), starts(boxRows)];
  const corner = (cell) => [lefts[cell % size], tops[Math.floor(cell / size)]];
  return { pitch, corner, height: tops.at(-1) + pitch };
}

function cellClasses(game, cell) {
  const { size, givens, digits, regions, selected, wrong } = game;
  const isFilled = digits[cell] !== ".";
  const isNear = (other) => other !== undefined && shareHouse(game, cell, other);
  const flags = {
    cell: true,
    given: givens[cell] !== ".",
    entry: isFilled && givens[cell] === ".",
    shaded: size === 9 && regions[cell] % 2 === 1,
    house: isNear(selected),
    same: isFilled && digits[cell] === digits[selected],
    clash: isNear(wrong) && digits[cell] === digits[wrong],
    wrong: cell === wrong,
    selected: cell === selected,
  };
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

function cellContent({ digits, marks, selected }, cell, layout) {
  if (digits[cell] !== ".") return div("digit", digits[cell]);
  const slots = CORNER_SLOTS.slice(0, marks[cell].length).sort();
  const spans = marks[cell].map((mark, index) => {
    const slot = layout === "pad" ? mark - 1 : slots[index];
    const area = `grid-area:${Math.floor(slot / 3) + 1}/${(slot % 3) + 1}`;
    return div(mark === digits[selected] ? "mark lit" : "mark", mark, area);
  });
  return div(`marks ${layout}`, spans.join(""), `--count:${spans.length}`);
}

/** The line on the right of each cell and the one under it: thick between regions. */
function lines({ size, regions }, { thin = 0, thick = 0, short = 0 }, { pitch, corner }) {
  const edges = range(size * size).flatMap((cell) => {
    const [left, top] = corner(cell);
    const edge = (next, isUpright) => {
      const isThick = regions[cell] !== regions[next];
      const width = isThick ? thick : thin;
      const inset = isThick ? 0 : short * pitch;
      // Chromium rounds a box to CSS pixels, so a hairline is a whole line that is squeezed.
      const whole = Math.ceil(width);
      const [across, length] = [pitch - whole / 2, pitch - 2 * inset];
      const squeeze = width / whole || 1;
      const style = isUpright
        ? `${place(left + across, top + inset, whole, length)}scale:${squeeze} 1`
        : `${place(left + inset, top + across, length, whole)}scale:1 ${squeeze}`;
      return div(isThick ? "thick" : "thin", "", style);
    };
    const [hasRight, hasBelow] = [cell % size < size - 1, cell < size * (size - 1)];
    return [hasRight ? edge(cell + 1, true) : "", hasBelow ? edge(cell + size, false) : ""];
  });
  return edges.join("");
}

/** A tint for each cage that none of its neighbours has. */
function cageTints({ size, cages }) {
  const tints = [];
  for (const { cells } of cages) {
    const near = cells.flatMap((cell) => [-size, -1, 1, size].map((step) => tints[cell + step]));
    const tint = CAGE_TINTS.find((one) => !near.includes(one)) ?? "#eee";
    for (const cell of cells) tints[cell] = tint;
  }
  return tints;
}

function cageMarkings({ size, cages }, { tintsCages }, { pitch, corner }) {
  const outline = (cells, cell) => {
    const sides = { top: -size, right: 1, bottom: size, left: -1 };
    const borders = Object.entries(sides).map(([side, step]) =>
      cells.includes(cell + step) ? `${side}:0;border-${side}:0;` : "",
    );
    return tintsCages ? "" : div("cage", "", borders.join(""));
  };
  const markings = cages.flatMap(({ sum, cells }) =>
    cells.map((cell) => {
      const label = cell === Math.min(...cells) ? div("sum", sum) : "";
      return div("over", outline(cells, cell) + label, place(...corner(cell), pitch, pitch));
    }),
  );
  return markings.join("");
}

export function board(game, style, side) {
  const metrics = measure(game, style, side);
  const { pitch, corner, height } = metrics;
  const tints = style.tintsCages ? cageTints(game) : [];
  const cells = game.digits.map((_, cell) => {
    const tint = tints[cell] ? `background:${tints[cell]}` : "";
    const content = cellContent(game, cell, style.marks ?? "pad");
    return div(cellClasses(game, cell), content, place(...corner(cell), pitch, pitch) + tint);
  });
  const parts = [...cells, lines(game, style, metrics), cageMarkings(game, style, metrics)];
  return div("board", parts.join(""), `width:${side}px;height:${height}px;--pitch:${pitch}px`);
}
