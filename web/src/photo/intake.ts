/** The ways in which a picture comes. This is in the first download, and the screen that reads it is not. */

import { signal } from "@preact/signals";
import { run } from "../engine/engine";
import { go, route } from "../shell/route";

export type Source = "camera" | "files";

/** Some systems give a HEIC file no type. */
const PICTURE_NAME = /\.(jpe?g|png|webp|hei[cf]|avif)$/i;

/** A picture that the Photo screen has yet to take. */
export const offered = signal<File | undefined>(undefined);

/** It is settled unless the reader is being loaded ahead of a picture. */
export let readerLoading: Promise<void> = Promise.resolve();

export function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || PICTURE_NAME.test(name);
}

export function openPicture(file: File): void {
  offered.value = file;
  go("photo");
}

/** Opens the camera or the device's pictures. The reader loads while the player is busy there. */
export function askForPicture(source: Source): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*,.heic,.heif",
    hidden: true,
  });
  if (source === "camera") {
    input.accept = "image/*";
    input.setAttribute("capture", "environment");
  }
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    if (input.files?.[0]) openPicture(input.files[0]);
    input.remove();
  });
  // Safari reports no choice from an input that is outside the page.
  document.body.append(input);
  input.click();
  // Reading the picture reports any failure.
  readerLoading = run((jobs) => jobs.warmUpReader()).catch(() => {});
}

function take(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  // Cells that are copied from a spreadsheet or a document come with a picture of themselves.
  if (!file || /[\t\n]/.test(data.getData("text/plain").trim())) return;
  if (!isPicture(file) && route.peek().screen !== "photo") return;
  event.preventDefault();
  event.stopImmediatePropagation();
  openPicture(file);
}

/** Takes a picture that is pasted or dropped on any screen, before that screen sees it. */
export function listenForPictures(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData), { capture: true });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
