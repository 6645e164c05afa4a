/** Takes a puzzle as text or as a file. */

import { computed } from "@preact/signals";
import { convert } from "nonet";
import { toText } from "nonet/game";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { PictureButtons } from "../photo/PictureButtons";
import { draft, isBlank, source } from "./draft";
import { kept } from "./kept";
import { choose, openFile, openText } from "./opening";

/** The draft on one line, if one can say it. */
const line = computed((): string => {
  const { position, variant } = draft.value;
  if (isBlank.value || !variant) return "";
  try {
    return position ? toText(position) : convert(variant);
  } catch {
    return "";
  }
});

export function SourceForm({ onClear }: { onClear: () => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Chooser />
      <label class="field">
        Or paste a grid, a line, a link or a saved position, of any size or variant
        <textarea
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          value={source.value?.text ?? (kept.value.text || line.value)}
          onInput={(event) => openText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" onClick={onClear}>
          Clear
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) openFile(file);
            currentTarget.value = "";
          }}
        />
      </div>
      <PictureButtons />
    </>
  );
}

/** Pages through an input that has several puzzles. */
function Chooser(): JSX.Element | null {
  const { records = [], chosen = 0 } = source.value ?? {};
  if (records.length < 2) return null;
  const warned = records.findIndex(({ warning }) => warning);
  const turn = (by: number): void => choose((chosen + by + records.length) % records.length);
  return (
    <div class="chooser">
      <button type="button" aria-label="Previous puzzle" onClick={() => turn(-1)}>
        ‹
      </button>
      <span aria-live="polite">
        Puzzle {chosen + 1} of {records.length} <bdi class="muted">{records[chosen]?.name}</bdi>
      </span>
      <button type="button" aria-label="Next puzzle" onClick={() => turn(1)}>
        ›
      </button>
      {warned >= 0 && !records[chosen]?.warning && (
        <button type="button" class="quiet warned" onClick={() => choose(warned)}>
          Puzzle {warned + 1} has a warning
        </button>
      )}
    </div>
  );
}
