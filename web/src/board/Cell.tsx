// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square.
import { Component, type JSX } from "preact";
import { markColumns } from "./places";
import type { BoardCell } from "./words";

interface Props {
  index: number;
  cell: BoardCell;
  symbols: string;
  /** It tells all of `cell` and `struck`, so they have changed only if it has. */
  name: string;
  struck: readonly number[];
  /** The lit digit, if this cell shows it. */
  lit: number | undefined;
  /** The sides that are on the selection's outline, if the cell is selected. */
  selection: string | undefined;
  /** Likewise for the region that is pointed out. */
  region: string | undefined;
  isPeer: boolean;
  /** Whether a cage's sum takes its top left corner. */
  hasSum: boolean;
  /** Whether a drawing stands in for its marks and colours. */
  isBare: boolean;
  /** `undefined` on a board that is only to be read. */
  tabIndex: number | undefined;
}

const COMPARED = [
  "name",
  "lit",
  "selection",
  "region",
  "isPeer",
  "hasSum",
  "isBare",
  "symbols",
  "tabIndex",
] as const;

/** With more than three to a row, fixed places are tiny, so this many marks or fewer close up. */
const MOST_CLOSED_UP = 6;

function classes(flags: Record<string, unknown>): string | undefined {
  const names = Object.keys(flags).filter((name) => flags[name]);
  return names.join(" ") || undefined;
}

function Marks(props: Pick<Props, "cell" | "symbols" | "lit" | "struck">): JSX.Element {
  const { cell, symbols, lit, struck } = props;
  const columns = markColumns(symbols.length);
  const few = columns > 3 && cell.centre.length <= MOST_CLOSED_UP;
  return (
    <>
      {cell.corner.length > 0 && (
        <span class="corner-marks" data-count={cell.corner.length} aria-hidden="true">
          {cell.corner.map((digit) => (
            <span key={digit} class={classes({ lit: digit === lit })}>
              {symbols[digit - 1]}
            </span>
          ))}
        </span>
      )}
      {cell.centre.length > 0 && (
        <span class={classes({ "centre-marks": true, few })} aria-hidden="true">
          {cell.centre.map((digit) => (
            <span
              key={digit}
              data-row={Math.ceil(digit / columns)}
              data-column={((digit - 1) % columns) + 1}
              class={classes({
                lit: digit === lit,
                struck: struck.includes(digit),
                ringed: cell.ringed?.includes(digit),
              })}
            >
              {symbols[digit - 1]}
            </span>
          ))}
        </span>
      )}
    </>
  );
}

/** A move changes few cells, and only those are rendered again. */
export class Cell extends Component<Props> {
  shouldComponentUpdate(next: Props): boolean {
    return COMPARED.some((name) => next[name] !== this.props[name]);
  }

  render(): JSX.Element {
    const { index, cell, symbols, name, struck, lit, selection, region, tabIndex } = this.props;
    const { isPeer: peer, hasSum: summed, isBare } = this.props;
    const { digit, given, clash, wrong, doubtful, colours } = cell;
    const looks = { given, clash, wrong, doubtful, peer, summed, lit: digit === lit };
    return (
      <div
        role="gridcell"
        class={classes({ cell: true, ...looks })}
        data-cell={index}
        aria-label={name}
        aria-selected={tabIndex === undefined ? undefined : selection !== undefined}
        aria-readonly={given || undefined}
        tabIndex={tabIndex}
      >
        {!isBare && colours.length > 0 && (
          <span class="colours">
            {colours.map((colour) => (
              <span key={colour} class="swatch" data-colour={colour} />
            ))}
          </span>
        )}
        {region !== undefined && <span class="region" data-sides={region} />}
        {selection !== undefined && <span class="selection" data-sides={selection} />}
        {digit > 0 && (
          <span class="digit" aria-hidden="true">
            {symbols[digit - 1]}
          </span>
        )}
        {!digit && !isBare && <Marks cell={cell} symbols={symbols} lit={lit} struck={struck} />}
      </div>
    );
  }
}
