/** The count of solutions, undo, the tools, and the controls of the one in hand. */

import type { JSX } from "preact";
import { Button } from "../board/Button";
import { Icon } from "../board/Icon";
import { Keypad } from "../board/Keypad";
import { ruleName, sentence } from "../games/wording";
import { canRedo, canUndo, change, draft, redo, refusal, undo } from "./draft";
import { GridForm } from "./GridForm";
import { TOOLS } from "./tools";
import { chosenKind, type Setter, tool } from "./useSetter";

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/** More kinds than this go in a menu. */
const MOST_BUTTONS = 4;

interface Props {
  setter: Setter;
  isGathering: boolean;
}

export function Toolbox({ setter, isGathering, tally }: Props & { tally: string }): JSX.Element {
  return (
    <div class="toolbox">
      <div class="tool-bar">
        <p class="tally" aria-hidden="true">
          {tally}
        </p>
        <Button aria-label="Undo" aria-disabled={!canUndo.value} onClick={undo}>
          <Icon name="undo" />
        </Button>
        <Button aria-label="Redo" aria-disabled={!canRedo.value} onClick={redo}>
          <Icon name="redo" />
        </Button>
      </div>
      <fieldset class="tool-tabs" aria-label="Tools">
        {Object.values(TOOLS).map((it) => (
          <Button key={it.label} aria-pressed={it === tool.value} onClick={() => setter.take(it)}>
            {it.label}
          </Button>
        ))}
      </fieldset>
      <Controls setter={setter} isGathering={isGathering} />
      <div class="tool-help">
        {refusal.value ? (
          <p role="alert">{sentence(refusal.value)}</p>
        ) : (
          <p class="muted">{isGathering ? "Tap the cells in turn, then Done." : tool.value.help}</p>
        )}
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
        <fieldset class="sum-keys" aria-label="Sum">
          {FIGURES.map((figure) => (
            <Button key={figure} onClick={() => setter.figure(figure)}>
              {figure}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="choices">
        {(inHand === TOOLS.cages || inHand === TOOLS.lines) && (
          <Button onClick={setter.gather}>{isGathering ? "Done" : "Cell by cell"}</Button>
        )}
        {inHand === TOOLS.cages && <Button onClick={setter.dropSum}>No sum</Button>}
        <Button onClick={setter.erase}>Remove</Button>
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
        <Button onClick={() => change([{ kind: "boxes" }])}>Usual boxes</Button>
        <Button onClick={() => change([{ kind: "region", cells: all, region: null }])}>
          No regions
        </Button>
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
            {ruleName(kind)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <fieldset class="choices" aria-label="Kind">
      {kinds.map((kind) => (
        <Button key={kind} aria-pressed={kind === chosen} onClick={() => choose(kind)}>
          {ruleName(kind)}
        </Button>
      ))}
    </fieldset>
  );
}
