/** Decodes a picture and reads it. This runs in the worker. */

import { transfer } from "comlink";
import type { Corners, Reading } from "nonet/scan";

type Reader = typeof import("nonet/scan");

export interface Refusal {
  kind: string;
  message: string;
}

export interface Scanned {
  /** The whole picture, upright and shrunk, unless it could not be decoded. */
  whole?: ImageData;
  reading?: Reading & { straightened: ImageData };
  /** Why there is no reading. */
  refusal?: Refusal;
}

/** The reader shrinks what has many more, and a phone's screenshot has fewer. */
const MOST_PIXELS = 4_500_000;
/** 100 pixels a cell stay sharp in a close-up. */
const STRAIGHTENED_SIDE = 900;
/** A browser may decode more formats than the reader knows, as Safari does HEIC. */
const WORTH_TRYING = ["heic", "other-format"];

/** The browser turns the picture as its EXIF data says. */
async function bitmapOf(file: Blob, reader: Reader): Promise<ImageBitmap> {
  const { ScanError, byteLimit, checkPicture } = reader;
  let refusal = new ScanError("this picture is damaged or cut short", "damaged");
  try {
    // One byte past the limit is enough to be refused.
    checkPicture(new Uint8Array(await file.slice(0, byteLimit + 1).arrayBuffer()));
  } catch (error) {
    if (!(error instanceof ScanError && WORTH_TRYING.includes(error.kind))) throw error;
    refusal = error;
  }
  return createImageBitmap(file).catch(() => Promise.reject(refusal));
}

function shrunk(bitmap: ImageBitmap): ImageData {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("this browser has no memory left for the picture");
  // Below a half, the quickest way of scaling would skip thin lines.
  canvas.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

/** `corners` are in the pixels of `whole`. It throws only if the reader or the file is out of reach. */
export async function scanFile(file: Blob, corners?: Corners): Promise<Scanned> {
  const reader = await import("nonet/scan").catch((cause: unknown) => {
    throw Object.assign(new Error(String(cause)), { name: "ReaderMissing" });
  });
  const scanned: Scanned = {};
  try {
    scanned.whole = shrunk(await bitmapOf(file, reader));
    const reading = reader.scan(scanned.whole, { corners, straighten: STRAIGHTENED_SIDE });
    const { data, width } = reading.straightened;
    scanned.reading = { ...reading, straightened: new ImageData(data, width) };
  } catch (error) {
    if (!(error instanceof reader.ScanError)) throw error;
    scanned.refusal = { kind: error.kind, message: error.message };
  }
  return transfer(scanned, scanned.whole ? [scanned.whole.data.buffer] : []);
}
