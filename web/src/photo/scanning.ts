/** The picture in hand and what has become of it. It is kept until the page is closed, and never stored. */

import { batch, signal } from "@preact/signals";
import type { Corners } from "nonet/scan";
import { reasonOf, run } from "../engine/engine";
import { sentence } from "../games/wording";
import { keepReaderOffline } from "../shell/offline";
import { startCorrecting } from "./corrections";
import { readerLoading } from "./intake";
import type { Refusal, Scanned } from "./reader";

export interface InHand {
  file: File;
  whole: ImageData;
  reading?: Scanned["reading"];
  /** Where the player last put the corners. */
  placed?: Corners;
}

export type Stage =
  | { name: "choosing"; failure?: string; retry?: () => void }
  | { name: "variant"; failure: string }
  | { name: "reading" }
  | { name: "corners"; failure?: string }
  | { name: "checking" };

const READER_MISSING =
  "The reader could not be loaded. It needs a connection the first time that it is used, and works offline after that.";
/** The library's advice is a command, which a phone cannot run. */
const HEIC =
  "This is a HEIC picture, which this browser cannot open. Export it as JPEG, or take a screenshot of it.";
/** Corners cannot mend every picture in which no grid is found. */
const NO_GRID =
  "Found no Sudoku grid in this picture. If part of it is out of view or blurred, it needs a new photo.";
/** The refusals of a grid that was found, and is not a classic one. */
const VARIANT_KINDS = ["other-size", "cages", "regions"];

export const inHand = signal<InHand | undefined>(undefined);
export const stage = signal<Stage>({ name: "choosing" });

let running: AbortController | undefined;

function inWords({ kind, message }: Refusal): string {
  return { heic: HEIC, "no-grid": NO_GRID }[kind] ?? sentence(message);
}

/** Whoever has placed corners may have missed, and so goes back to them. */
function stageAfter(refusal: Refusal, placed?: Corners): Stage {
  const isVariant = !placed && VARIANT_KINDS.includes(refusal.kind);
  return { name: isVariant ? "variant" : "corners", failure: inWords(refusal) };
}

function show(file: File, { whole, reading, refusal }: Scanned, placed?: Corners): void {
  if (!whole) {
    stage.value = { name: "choosing", failure: refusal && inWords(refusal) };
    return;
  }
  // Corners that lead nowhere do not cost the player the reading that there was.
  const earlier = placed && inHand.peek()?.reading;
  inHand.value = { file, whole, reading: reading ?? earlier, placed: reading ? undefined : placed };
  if (reading) startCorrecting(reading);
  stage.value = refusal ? stageAfter(refusal, placed) : { name: "checking" };
}

/** Leaves what the player is doing for the reading, if there is one. */
export function goBack(): void {
  running?.abort();
  stage.value = { name: inHand.peek()?.reading ? "checking" : "choosing" };
}

/** Reads a picture, within the corners that the player has placed, if any. */
export async function read(file: File, placed?: Corners): Promise<void> {
  running?.abort();
  running = new AbortController();
  const { signal: cancelled } = running;
  stage.value = { name: "reading" };
  try {
    await readerLoading;
    const scanned = await run((jobs) => jobs.scanFile(file, placed), cancelled);
    void keepReaderOffline();
    batch(() => show(file, scanned, placed));
  } catch (error) {
    if (cancelled.aborted) return;
    const isMissing = error instanceof Error && error.name === "ReaderMissing";
    const failure = isMissing ? READER_MISSING : sentence(reasonOf(error));
    stage.value = { name: "choosing", failure, retry: () => void read(file, placed) };
  }
}
