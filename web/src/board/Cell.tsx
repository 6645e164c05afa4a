// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square.
import type { CellState } from "nonet";
import { Component, type JSX } from "preact";

interface Props {
  index: number;
  cell: CellState;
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
  /** Whether a drawing stands in for its marks and colours. */
  isBare: boolean;
  /** `undefined` on a board that is only to be read. */
  tabIndex: number | undefined;
}

const COMPARED = ["name", "lit", "selection", "region", "isPeer", "isBare", "tabIndex"] as const;

function classes(flags: Record<string, unknown>): string | undefined {
  const names = Object.keys(flags).filter((name) => flags[name]);
  return names.join(" ") || undefined;
}

function Marks({ cell, lit, struck }: Pick<Props, "cell" | "lit" | "struck">): JSX.Element {
  return (
    <>
      {cell.corner.length > 0 && (
        <span class="corner-marks" data-count={cell.corner.length} aria-hidden="true">
          {cell.corner.map((digit) => (
            <span key={digit} class={classes({ lit: digit === lit })}>
              {digit}
            </span>
          ))}
        </span>
      )}
      {cell.centre.length > 0 && (
        <span class="centre-marks" aria-hidden="true">
          {cell.centre.map((digit) => (
            <span
              key={digit}
              data-digit={digit}
              class={classes({ lit: digit === lit, struck: struck.includes(digit) })}
            >
              {digit}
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
    const { index, cell, name, struck, lit, selection, region, isPeer, isBare, tabIndex } =
      this.props;
    const { digit, given, clash, wrong, colours } = cell;
    return (
      <div
        role="gridcell"
        class={classes({ cell: true, given, clash, wrong, peer: isPeer, lit: digit === lit })}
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
            {digit}
          </span>
        )}
        {!digit && !isBare && <Marks cell={cell} lit={lit} struck={struck} />}
      </div>
    );
  }
}
