import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasControl, letterOf } from "../board/keys";
import { linkedText } from "../games/links";
import { isPicture } from "../photo/intake";
import { draft, redo, undo } from "./draft";
import { Editor } from "./Editor";
import { openFile, openLink, openText } from "./opening";
import { WalkDialog } from "./WalkOptions";
import { Walkthrough } from "./Walkthrough";
import { cellNamed } from "./walk";
import "./solve.css";
import "./toolbox.css";

export function Solve({ detail }: { detail: string }): JSX.Element {
  useSignalEffect(() => {
    if (linkedText.value === undefined) return;
    openLink(linkedText.value);
    linkedText.value = undefined;
  });
  const puzzle = draft.value.position ?? draft.value.variant;
  const [part, cell] = detail.split("/");
  if (part !== "steps" || !puzzle) return <Entry />;
  return (
    <>
      <Walkthrough puzzle={puzzle} cell={cellNamed(cell)} />
      <WalkDialog />
    </>
  );
}

function isInText({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type])");
}

function take(event: Event, data: DataTransfer | null): void {
  // A picture gets this far only if it is one of the text that it came with.
  const file = [...(data?.files ?? [])].find((it) => !isPicture(it));
  const text = data?.getData("text/plain");
  if (!file && (!text || isInText(event))) return;
  event.preventDefault();
  if (file) openFile(file);
  else openText(text ?? "");
}

function onKeyDown(event: KeyboardEvent): void {
  const letter = hasControl(event) && letterOf(event);
  if ((letter !== "z" && letter !== "y") || isInText(event)) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) redo();
  else undo();
}

/** The editor, which takes a paste, a drop or the keys of undo anywhere on the page. */
function Entry(): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("keydown", onKeyDown, { signal });
    return () => listening.abort();
  }, []);
  return <Editor />;
}
