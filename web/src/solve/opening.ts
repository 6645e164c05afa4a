/** Makes the draft from a text or a file. */

import { batch } from "@preact/signals";
import { draft, type PuzzleRecord } from "nonet";
import { reasonOf, run } from "../engine/engine";
import { isPicture, openPicture } from "../photo/intake";
import { clear, replace, type Source, showsSolution, source } from "./draft";

/** More than any collection that a person pages through. */
const LARGEST_FILE = 16 << 20;
/** A longer text is not worth its room in storage. */
const LONGEST_KEPT_TEXT = 1 << 16;

/** Only one read runs at a time, so typing starts no crowd. */
let reading: Promise<void> = Promise.resolve();

/** A classic record is only a position. Its text may have a title and prose too. */
function savedOf({ variant, position }: PuzzleRecord, text: string): string | undefined {
  if (variant || !position) return variant && draft(variant).saved;
  const bare = draft(position);
  try {
    const whole = draft(text);
    return (JSON.stringify(whole.position) === JSON.stringify(bare.position) ? whole : bare).saved;
  } catch {
    return bare.saved;
  }
}

function show(from: Source, chosen: number): void {
  const record = from.records[chosen];
  const isKept = from.records.length === 1 && (from.text ?? "").length <= LONGEST_KEPT_TEXT;
  const text = (isKept && from.text) || "";
  const saved = record && savedOf(record, text);
  batch(() => {
    source.value = { ...from, chosen, trouble: saved ? undefined : record?.error };
    if (saved)
      replace({ saved, text, warning: record.warning ?? "", isAsRead: true }, from.records);
  });
}

export function choose(index: number): void {
  const from = source.peek();
  if (from) show(from, index);
}

/** An edit, or another read, outdates this one. */
function read(input: string | File, isSpoilt: boolean): void {
  const text = typeof input === "string" ? input : undefined;
  const wanted: Source = { text, records: [], chosen: 0 };
  source.value = wanted;
  reading = reading.then(async () => {
    if (source.peek() !== wanted) return;
    const records = await run(async (jobs) =>
      jobs.read(typeof input === "string" ? input : new Uint8Array(await input.arrayBuffer())),
    ).catch((error: unknown) => [{ line: 1, error: reasonOf(error) }]);
    if (source.peek() !== wanted) return;
    showsSolution.value = isSpoilt && records.some((record) => "variant" in record);
    show({ ...wanted, records }, 0);
  });
}

export function openText(text: string): void {
  if (text.trim() !== "") {
    read(text, true);
    return;
  }
  clear();
  source.value = { text, records: [], chosen: 0 };
}

/** Whoever follows a link meant to play it, so its solution is not shown. */
export function openLink(text: string): void {
  if (text.trim() === "") clear();
  else read(text, false);
}

export function openFile(file: File): void {
  if (isPicture(file)) {
    openPicture(file);
    return;
  }
  if (file.size <= LARGEST_FILE) {
    read(file, true);
    return;
  }
  const trouble = `${file.name} is over ${LARGEST_FILE >> 20} MB. The command reads any size.`;
  source.value = { records: [], chosen: 0, trouble };
}
