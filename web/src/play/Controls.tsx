import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../board/Button";
import { Icon } from "../board/Icon";
import { Keypad } from "../board/Keypad";
import { doubts } from "../games/doubts";
import { isVariant, state } from "../games/session";
import { capitalised } from "../games/wording";
import { toggleSums } from "./CageSums";
import { advanceHint } from "./hints";
import { chooseMode, command, erase, hold, pressDigit } from "./moves";
import { dialog, frame, hasSums, held, isDigitFirst, MODES, mode, showsSums } from "./view";

export function Tools(): JSX.Element {
  const canUndo = useComputed(() => state.value?.canUndo).value;
  const canRedo = useComputed(() => state.value?.canRedo).value;
  const isAutomatic = useComputed(() => state.value?.automatic).value;
  // A button that is `disabled` would drop the focus when the last move is undone.
  return (
    <div class={isVariant.value ? "tools more" : "tools"}>
      <Button aria-disabled={!canUndo} title="Undo (Ctrl+Z)" onClick={() => command("undo")}>
        <Icon name="undo" />
        Undo
      </Button>
      <Button aria-disabled={!canRedo} title="Redo (Ctrl+Y)" onClick={() => command("redo")}>
        <Icon name="redo" />
        Redo
      </Button>
      <Button
        aria-label="Automatic marks"
        aria-pressed={isAutomatic}
        title="Automatic marks (A)"
        onClick={() => command("automatic")}
      >
        <Icon name="marks" />
        Auto
      </Button>
      <Button title="Hint (H)" onClick={advanceHint}>
        <Icon name="hint" />
        Hint
      </Button>
      {hasSums.value && (
        <Button
          aria-pressed={showsSums.value}
          title="A cage's combinations (S)"
          onClick={toggleSums}
        >
          <Icon name="sums" />
          Sums
        </Button>
      )}
      {isVariant.value && (
        <Button
          aria-haspopup="dialog"
          class={doubts.value.length > 0 ? "doubted" : undefined}
          title={doubts.value.length > 0 ? "Rules, with a warning (R)" : "Rules (R)"}
          onClick={() => {
            dialog.value = "rules";
          }}
        >
          <Icon name="rules" />
          Rules
        </Button>
      )}
    </div>
  );
}

export function Modes(): JSX.Element {
  return (
    <fieldset class="modes" aria-label="Mode">
      {MODES.map((name) => (
        <Button key={name} aria-pressed={name === mode.value} onClick={() => chooseMode(name)}>
          {capitalised(name)}
        </Button>
      ))}
    </fieldset>
  );
}

export function Digits(): JSX.Element {
  return (
    <Keypad
      symbols={frame.value.symbols}
      onDigit={pressDigit}
      onErase={erase}
      onHold={hold}
      mode={mode.value}
      left={state.value?.left}
      held={isDigitFirst.value ? (held.value ?? 0) : undefined}
    />
  );
}
