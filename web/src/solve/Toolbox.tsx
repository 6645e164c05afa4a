/** The tools, the controls of the one in hand, and undo. */

import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../board/Icon";
import { Keypad, keepFocus } from "../board/Keypad";
import { sentence } from "../games/wording";
import { canRedo, canUndo, change, draft, redo, refusal, undo } from "./draft";
import { GridForm } from "./GridForm";
import { labelOf } from "./names";
import { TOOLS } from "./tools";
import { chosenKind, type Setter, tool } from "./useSetter";

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/** More kinds than this go in a menu. */
const MOST_BUTTONS = 4;

interface Props {
  setter: Setter;
  isGathering: boolean;
}

export function Toolbox({ setter, isGathering }: Props): JSX.Element {
  return (
    <div class="toolbox">
      <fieldset class="tools" aria-label="Tools">
        {Object.values(TOOLS).map((it) => (
          <Key key={it.label} isOn={it === tool.value} onClick={() => setter.take(it)}>
            {it.label}
          </Key>
        ))}
      </fieldset>
      <Controls setter={setter} isGathering={isGathering} />
      <div class="tool-help">
        {refusal.value ? (
          <p role="alert">{sentence(refusal.value)}</p>
        ) : (
          <p class="muted">{isGathering ? "Tap the cells in turn, then Done." : tool.value.help}</p>
        )}
        <Key label="Undo" isIdle={!canUndo.value} onClick={undo}>
          <Icon name="undo" />
        </Key>
        <Key label="Redo" isIdle={!canRedo.value} onClick={redo}>
          <Icon name="redo" />
        </Key>
      </div>
    </div>
  );
}

function Controls({ setter, isGathering }: Props): JSX.Element {
  const [inHand, { symbols }] = [tool.value, draft.value];
  if (inHand === TOOLS.grid) return <GridForm />;
  if (inHand === TOOLS.digits) {
    return <Keypad symbols={symbols} onDigit={setter.digit} onErase={() => setter.digit(0)} />;
  }
  if (inHand === TOOLS.regions) return <RegionControls setter={setter} />;
  return (
    <>
      <Kinds setter={setter} />
      {inHand.number && (
        <fieldset class="figures" aria-label="Sum">
          {FIGURES.map((figure) => (
            <Key key={figure} onClick={() => setter.figure(figure)}>
              {figure}
            </Key>
          ))}
        </fieldset>
      )}
      <div class="choices">
        {(inHand === TOOLS.cages || inHand === TOOLS.lines) && (
          <Key onClick={setter.gather}>{isGathering ? "Done" : "Cell by cell"}</Key>
        )}
        {inHand === TOOLS.cages && <Key onClick={setter.dropSum}>No sum</Key>}
        <Key onClick={setter.erase}>Remove</Key>
      </div>
    </>
  );
}

function RegionControls({ setter }: { setter: Setter }): JSX.Element {
  const { symbols, cells } = draft.value;
  const all = cells.map((_, index) => index);
  return (
    <>
      <Keypad symbols={symbols} onDigit={setter.digit} onErase={setter.erase} />
      <div class="choices">
        <Key onClick={() => change([{ kind: "boxes" }])}>Usual boxes</Key>
        <Key onClick={() => change([{ kind: "region", cells: all, region: null }])}>No regions</Key>
      </div>
    </>
  );
}

function Kinds({ setter }: { setter: Setter }): JSX.Element | null {
  const [kinds, chosen] = [tool.value.kinds(draft.value), chosenKind()];
  const choose = (kind: string): void => setter.take(tool.value, kind);
  if (kinds.length < 2) return null;
  if (kinds.length > MOST_BUTTONS) {
    return (
      <select aria-label="Kind" value={chosen} onChange={(it) => choose(it.currentTarget.value)}>
        {kinds.map((kind) => (
          <option key={kind} value={kind}>
            {labelOf(kind)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <fieldset class="choices" aria-label="Kind">
      {kinds.map((kind) => (
        <Key key={kind} isOn={kind === chosen} onClick={() => choose(kind)}>
          {labelOf(kind)}
        </Key>
      ))}
    </fieldset>
  );
}

interface KeyProps {
  onClick: () => void;
  children: ComponentChildren;
  label?: string;
  isOn?: boolean;
  isIdle?: boolean;
}

/** A click on it leaves the focus on the board. */
function Key({ onClick, children, label, isOn, isIdle }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onMouseDown={keepFocus}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
