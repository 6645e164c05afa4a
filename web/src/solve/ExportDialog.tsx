/** The puzzle in the notations that other programs read. */

import { convert, type Variant } from "nonet";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Warnings } from "../board/Warnings";
import { reasonOf } from "../engine/engine";
import { sentence } from "../games/wording";
import { copyFrom } from "../shell/copy";
import { Dialog } from "../shell/Dialog";
import { download } from "../shell/download";
import { warnings } from "./draft";

type Written = { link: string; json: string } | { error: string };

function write(variant: Variant): Written {
  try {
    const [link, json] = [
      convert(variant, { format: "link" }),
      convert(variant, { format: "fpuzzles" }),
    ];
    return { link, json };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

interface Props {
  variant: Variant;
  onClose: () => void;
}

export function ExportDialog({ variant, onClose }: Props): JSX.Element {
  const written = useMemo(() => write(variant), [variant]);
  return (
    <Dialog title="Export" onClose={onClose}>
      {"error" in written ? (
        <p role="alert">{sentence(written.error)}</p>
      ) : (
        <div class="stack export">
          <Warnings warnings={warnings.value} />
          <Copyable label="SudokuPad link" text={written.link} action="Copy link">
            <a class="button" href={written.link} target="_blank" rel="noreferrer">
              Open in SudokuPad
            </a>
          </Copyable>
          <Copyable label="f-puzzles JSON" text={written.json} action="Copy JSON">
            <button
              type="button"
              onClick={() => download("sudoku.json", "application/json", written.json)}
            >
              Download
            </button>
          </Copyable>
        </div>
      )}
    </Dialog>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  action: string;
  children: JSX.Element;
}

function Copyable({ label, text, action, children }: CopyableProps): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => setOutcome(await copyFrom(field.current));
  return (
    <>
      <label class="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={(it) => it.currentTarget.select()} />
      </label>
      <div class="row">
        <button type="button" onClick={copy}>
          {action}
        </button>
        {children}
        <span role="status">{outcome}</span>
      </div>
    </>
  );
}
