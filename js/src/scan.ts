/** `nonet/scan`: a classic puzzle from the pixels of a photo or a screenshot. */

import { type Checker, checkOptions, isBytes, isObject, refuse, whole } from "./checks.js";
import * as wasm from "./scan-module.js";
import type { Position } from "./types.js";

/** A picture as an `ImageData` holds it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** In pixels, from the picture's top left. */
export type Point = [x: number, y: number];
export type Corners = [Point, Point, Point, Point];

export interface Reading {
  /** Print is givens, and handwriting or an app's coloured digits are entries. They may clash. */
  position: Position;
  /** The cells that may be misread, from 0 in reading order. */
  doubtful: number[];
  /** Clockwise from the puzzle's top left. */
  corners: Corners;
  /** Whether the picture has other grids of like size. The option `corners` picks one. */
  several: boolean;
}

export interface ScanOptions {
  /** Roughly where the grid's corners are, in any order. Without them, the main grid is found. */
  corners?: Corners;
  /** Adds `straightened`: the grid alone and upright, as a square with this many pixels a side. */
  straighten?: number;
}

export interface Straightened {
  straightened: Pixels & { data: Uint8ClampedArray<ArrayBuffer> };
}

/** Why a picture is not read. */
export class ScanError extends Error {
  override readonly name = "ScanError";
  /** A word such as `no-grid`. Later releases may add more. */
  readonly kind: string;

  constructor(message: string, kind: string) {
    super(message);
    this.kind = kind;
  }
}

/** The most bytes that a picture's file may have. */
export const byteLimit: number = wasm.byte_limit();

/** Larger than any screen shows a grid. It takes 64 MB. */
const LARGEST_SIDE = 4096;

const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

const corners: Checker<string> = (value, name) =>
  Array.isArray(value) && value.length === 4 && value.every(isPoint)
    ? JSON.stringify(value)
    : refuse(name, "four points, each [x, y]", value);

function checkPixels(image: unknown): { width: number; height: number; bytes: Uint8Array } {
  if (!isObject(image)) refuse("image", "an ImageData, or its width, height and data", image);
  const width = whole(1)(image.width, "image.width");
  const height = whole(1)(image.height, "image.height");
  const { data } = image as unknown as Pixels;
  const isClamped = Object.prototype.toString.call(data) === "[object Uint8ClampedArray]";
  if (!isClamped && !isBytes(data)) refuse("image.data", "a Uint8ClampedArray or Uint8Array", data);
  const length = 4 * width * height;
  if (data.length !== length) refuse("image.data.length", `${length}, four a pixel`, data.length);
  return { width, height, bytes: new Uint8Array(data.buffer, data.byteOffset, length) };
}

function orRefused<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof wasm.Refusal ? new ScanError(thrown.message, thrown.kind) : thrown;
  }
}

/** Reads the puzzle in a picture, or throws a `ScanError`. */
export function scan(
  image: Pixels,
  options: ScanOptions & { straighten: number },
): Reading & Straightened;
export function scan(image: Pixels, options?: ScanOptions): Reading;
export function scan(image: Pixels, options?: ScanOptions): Reading {
  const { width, height, bytes } = checkPixels(image);
  const checked = checkOptions(options, { corners, straighten: whole(9, LARGEST_SIDE) });
  const side = checked.straighten;
  const scanned = orRefused(() => wasm.scan(width, height, bytes, checked.corners, side));
  const [reading, square] = [JSON.parse(scanned.json), scanned.straightened];
  scanned.free();
  if (!square) return reading;
  const straightened = { width: side, height: side, data: new Uint8ClampedArray(square.buffer) };
  return { ...reading, straightened };
}

/** Throws a `ScanError` unless the file's header is a JPEG's, PNG's or WebP's within the limits. */
export function checkPicture(file: Uint8Array): void {
  if (!isBytes(file)) refuse("file", "a Uint8Array", file);
  orRefused(() => wasm.check(file.subarray(0, byteLimit + 1)));
}
