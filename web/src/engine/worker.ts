/** The slow work. Each part of the package loads when it is first needed. */

import { expose } from "comlink";
import type { BookOptions, Grade, Hint, Position, PuzzleRecord } from "nonet";

type Nonet = typeof import("nonet");
type Call = "check" | "explain" | "generate" | "hint" | "judge" | "practice" | "rate";

function forwarded<Name extends Call>(name: Name) {
  return async (...values: Parameters<Nonet[Name]>): Promise<ReturnType<Nonet[Name]>> =>
    Reflect.apply((await import("nonet"))[name], undefined, values);
}

const game = async () => (await import("nonet/game")).Game;

/** A saved game is JSON with a puzzle in it too, but read as that it would lose its progress. */
async function read(input: string | Uint8Array): Promise<PuzzleRecord[]> {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  if (!text.includes('"head_start"')) return (await import("nonet")).read(input);
  return [{ line: 1, position: (await game()).open(text).position() }];
}

/** Games travel as their saves. */
const jobs = {
  check: forwarded("check"),
  explain: forwarded("explain"),
  generate: forwarded("generate"),
  hint: forwarded("hint"),
  judge: forwarded("judge"),
  practice: forwarded("practice"),
  rate: forwarded("rate"),
  read,
  warmUp: async (): Promise<void> => void (await game()),
  dailyGame: async (date: string, grade: Grade): Promise<string> =>
    (await game()).daily(date, grade).save(),
  newGame: async (grade: Grade): Promise<string> => (await game()).generate({ grade }).save(),
  adoptGame: async (position: Position): Promise<string> => (await game()).adopt(position).save(),
  gameHint: async (save: string): Promise<Hint> => (await game()).open(save).hint(),
  book: async (puzzles: string[], options: BookOptions): Promise<Uint8Array> =>
    (await import("nonet/pdf")).book(puzzles, options),
};

export type Jobs = typeof jobs;

expose(jobs);
