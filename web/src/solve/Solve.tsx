import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { linkedText } from "../games/links";
import { openFile, showsSolution, type, variant } from "./draft";
import { Editor } from "./Editor";
import { Walkthrough } from "./Walkthrough";
import "./solve.css";

export function Solve({ detail }: { detail: string }): JSX.Element {
  useSignalEffect(() => {
    if (linkedText.value === undefined) return;
    type(linkedText.value);
    // Whoever follows a link meant to play it.
    showsSolution.value = false;
    linkedText.value = undefined;
  });
  return detail === "steps" && !variant.value ? <Walkthrough /> : <Entry />;
}

/** The editor, which takes a paste or a drop anywhere on the page. */
function Entry(): JSX.Element {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      if (!file && (!text || event.target instanceof HTMLTextAreaElement)) return;
      event.preventDefault();
      if (file) void openFile(file);
      else type(text ?? "");
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
  return <Editor />;
}
