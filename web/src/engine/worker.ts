/** The slow work. Each part of the package loads when it is first needed. */

import { expose } from "comlink";
import type {
  BookOptions,
  Check,
  Grade,
  Hint,
  HintOptions,
  Position,
  Puzzle,
  PuzzleRecord,
  Variant,
} from "nonet";
import { scanFile } from "../photo/reader";

type Nonet = typeof import("nonet");
type Call =
  | "check"
  | "convert"
  | "explain"
  | "gameHint"
  | "generate"
  | "hint"
  | "judge"
  | "newGame"
  | "practice"
  | "rate";

function forwarded<Name extends Call>(name: Name) {
  return async (...values: Parameters<Nonet[Name]>): Promise<ReturnType<Nonet[Name]>> =>
    Reflect.apply((await import("nonet"))[name], undefined, values);
}

const game = async () => (await import("nonet/game")).Game;

const LINK = /^(https?:\/\/|[\w-]+\.[a-z]+\/)\S+$/;

/** A line and a column say nothing about a lone link. */
function withoutPlace(record: PuzzleRecord): PuzzleRecord {
  return record.error ? { ...record, error: record.error.replace(/^\d+:\d+: /, "") } : record;
}

/** A saved game is JSON with a puzzle in it too, but read as that it would lose its progress. */
async function read(input: string | Uint8Array): Promise<PuzzleRecord[]> {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  if (!text.includes('"head_start"')) {
    const records = (await import("nonet")).read(input);
    return LINK.test(text.trim()) ? records.map(withoutPlace) : records;
  }
  const saved = (await game()).open(text).position();
  if ("packed" in saved) return [{ line: 1, variant: saved, error: "it is no classic puzzle" }];
  return [{ line: 1, position: saved }];
}

export interface Checked extends Check {
  warnings: string[];
}

async function checkWithWarnings(puzzle: Position | Variant): Promise<Checked> {
  const warnings: string[] = [];
  const onWarning = (warning: string): number => warnings.push(warning);
  return { ...(await import("nonet")).check(puzzle, { onWarning }), warnings };
}

/** `null` if the time runs out. */
async function within<Result>(search: (nonet: Nonet) => Result): Promise<Result | null> {
  try {
    return search(await import("nonet"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "TimeoutError") return null;
    throw error;
  }
}

/** The check has given any warnings. */
const QUIET = { onWarning: (): void => {} };

export interface Printed {
  pdf: Uint8Array;
  warnings: string[];
}

async function book(puzzles: Puzzle[], options: BookOptions): Promise<Printed> {
  const warnings: string[] = [];
  const onWarning = (warning: string, index?: number): number =>
    warnings.push(index === undefined ? warning : `puzzle ${index + 1}: ${warning}`);
  return { pdf: (await import("nonet/pdf")).book(puzzles, { ...options, onWarning }), warnings };
}

/** Games travel as their saves. */
const jobs = {
  candidatesWithin: (puzzle: Position | Variant, timeout: number) =>
    within(({ candidates }) => candidates(puzzle, { timeout, ...QUIET })),
  check: forwarded("check"),
  checkWithWarnings,
  convert: forwarded("convert"),
  countWithin: (puzzle: Position | Variant, limit: number, timeout: number) =>
    within(({ count }) => count(puzzle, { limit, timeout, ...QUIET })),
  explain: forwarded("explain"),
  generate: forwarded("generate"),
  hint: forwarded("hint"),
  judge: forwarded("judge"),
  practice: forwarded("practice"),
  rate: forwarded("rate"),
  read,
  scanFile,
  warmUp: async (): Promise<void> => void (await Promise.all([import("nonet/hint"), game()])),
  warmUpEngine: async (): Promise<void> => void (await import("nonet")),
  warmUpReader: async (): Promise<void> => void (await import("nonet/scan")),
  dailyGame: async (date: string, grade: Grade): Promise<string> =>
    (await game()).daily(date, grade).save(),
  newGame: async (grade: Grade): Promise<string> => (await game()).generate({ grade }).save(),
  newVariantGame: forwarded("newGame"),
  adoptGame: async (puzzle: Position | Variant): Promise<string> =>
    "packed" in puzzle
      ? (await import("nonet")).adoptGame(puzzle)
      : (await game()).adopt(puzzle).save(),
  classicHint: async (save: string, options: HintOptions): Promise<Hint> =>
    (await import("nonet/hint")).classicHint(save, options),
  variantHint: forwarded("gameHint"),
  book,
};

export type Jobs = typeof jobs;

expose(jobs);
