/** The data that the package takes and gives. All of it is plain, so it can leave a worker. */

export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

/** A puzzle at some point in its solving, as in the command's JSON. */
export interface Position {
  /** The givens: 81 characters, with `.` for a blank. */
  puzzle: string;
  /** The player's digits, likewise. */
  entries?: string;
  /** 729 characters, nine a cell: the digit, or `.`. */
  candidates?: string;
}

/** A puzzle of another size or with other rules, as `read` gives it. */
export interface Variant {
  /** The number of rows. */
  size: number;
  /** All of the puzzle, for nonet alone to read. It may be stored. */
  packed: string;
}

/** Text in any form that nonet reads, a grid's numbers or rows with 0 for a blank, or a record's. */
export type Puzzle = string | ArrayLike<number> | readonly ArrayLike<number>[] | Position | Variant;

/** What a puzzle's text does not say. */
export interface Setup {
  /** Rules for the whole grid, such as `"x"`, `"x,anti-knight"` or `["windoku"]`. */
  rules?: string | readonly string[];
  /** The number of rows, where the cells leave a doubt. */
  size?: number;
  /** The rows and columns of a box: `"2x3"` or `[2, 3]`. */
  boxes?: string | readonly [number, number];
}

export interface ReadOptions extends Setup {
  /**
   * Hears that a puzzle may have more rules than were read, or states a solution that is not ours.
   * `index` is its place in a batch. Without this, warnings go to `console.warn`.
   */
  onWarning?: (warning: string, index?: number) => void;
}

export interface SolveOptions extends ReadOptions {
  /** The seconds that it may take. A classic puzzle is timed only alone, and with pencil marks. */
  timeout?: number;
}

export interface RateOptions extends SolveOptions {
  /** Whether to add an estimate of a typical player's time. */
  minutes?: boolean;
}

/** A puzzle as a player is to see it. */
export interface Description {
  title?: string;
  author?: string;
  /** The rules in the setter's words, which nonet does not read. */
  prose?: string;
  /** The rules that nonet read, as a sentence for each kind. */
  statements: string[];
  /** Each cell's cages, lines, dots and clues in a few words, for a screen reader. */
  about: string[];
  drawing: Drawing;
}

/** An integer from 0 to 2^64 - 1. It gives the same puzzles as the command's `--seed`. */
export type Seed = number | bigint;

/** One value, `[low, high]` with `null` for an open end, or the command's `"low-high"`. */
export type Range = number | string | readonly [number | null, number | null];

export interface GenerateOptions {
  /** 4, 6, 8, 9 (the default), 12 or 16. */
  size?: number;
  /**
   * Any of `x`, `windoku`, `anti-knight`, `anti-king`, `non-consecutive`, `jigsaw`, `killer`,
   * `thermo`, `arrow`, `kropki`, `xv`, `even-odd` and `sandwich`. With these or another size,
   * `rating`, `needs`, `clues`, `minimal`, `pattern` and `near` are refused.
   */
  rules?: string | readonly string[];
  seed?: Seed;
  /** Several give `n` of each. */
  grade?: Grade | readonly Grade[];
  rating?: Range;
  /** A technique that the puzzles cannot be finished without. */
  needs?: string;
  /** `rotate` by default. */
  symmetry?: "rotate" | "rotate4" | "mirror" | "diagonal" | "none";
  clues?: Range;
  /** Whether no single given can go. */
  minimal?: boolean;
  /** The cells of the givens, as a drawing or a puzzle. */
  pattern?: Puzzle;
  /** Where the search starts. No puzzle is equivalent to one of these, or to another. */
  near?: string | readonly Puzzle[];
  /** A day such as `2027-01-04`, for its daily puzzle and the following ones. */
  date?: string;
  /** The number of the first puzzle. */
  skip?: number | bigint;
  /** The seconds after which the puzzles found so far are returned. */
  timeout?: number;
}

/** What `generate` and `shuffle` give `withSolution`. */
export interface SolvedPuzzle {
  puzzle: string;
  solution: string;
}

/**
 * One puzzle of a file, or what is wrong in its place. Take its `variant` if it has one: `error`
 * then only says why there is no classic `position`. `warning` has a line for each warning.
 */
export type PuzzleRecord = { line: number; name?: string; warning?: string; variant?: Variant } & (
  | { position: Position; error?: undefined }
  | { position?: undefined; error: string }
);

/** What can be said of a puzzle without rating it. */
export interface Check {
  /** The cells, from 0 in reading order, of every rule that the digits break. */
  clashes: number[];
  status: "none" | "unique" | "multiple" | "invalid" | "timeout";
  /** If invalid, a sentence on the first such rule. */
  breach?: string;
  /** What `solve` gives, if there is any. */
  solution?: string;
  /** If unique, and if it was asked for: what could go, each on its own. Givens are their cells. */
  redundant?: { givens: number[]; constraints: Constraint[] };
}

/** A rule, or the pencil marks of one cell. */
export interface Constraint {
  name: string;
  /** The number that is written on it. */
  value?: number;
  /** In a line's own order, or from an outside clue inwards. A whole-grid rule has none. */
  cells: number[];
  /** The command's word for it, such as `cage(12):r1c1-r1c2`. */
  text: string;
}

/** A rating on the Sudoku Explainer scale. */
export interface Rating {
  er: number;
  ep: number;
  ed: number;
  grade: Grade;
  /** The technique of the hardest step; `null` for a full grid. */
  hardest: string | null;
  /** How many steps each technique took. */
  techniques: Record<string, number>;
  /** A typical player's time, if it was asked for. Beyond expert it is a guess. */
  minutes?: number;
}

/** What a puzzle of another size or with other rules has in its place. */
export interface VariantRating {
  er: null;
  ep: null;
  ed: null;
  grade: Grade;
  /** The hardest technique that it needs, which sets its grade. */
  hardest: string;
  techniques: null;
  minutes?: null;
}

/** A cell as players name it, such as `r4c2`. */
export type CellName = string;

export interface Candidate {
  cell: CellName;
  digit: number;
}

/** What a candidate is to a step. */
export type Mark =
  | { mark: "placed" | "eliminated" | "on" | "off" }
  | { mark: "part"; role: "base" | "fin" | "wing" | "group"; group?: number };

/** That a candidate is true or false, in a case of a forcing chain. The first is the assumption. */
export interface Inference extends Candidate {
  holds: boolean;
  /** The earlier inferences that it needs, by their place in the branch. */
  premises: number[];
}

/** One deduction. It has the members of the command's JSON, and what it takes to show them. */
export interface Step {
  technique: string;
  /** Its price, if it is one of the steps behind a rating. */
  rating?: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** A sentence that can be checked against the grid. */
  text: string;
  /** Where to look, such as `box 4`. */
  where: string;
  pattern: { cells: CellName[]; houses: string[]; covers: string[]; branches: Inference[][] };
  /** A forcing chain's or a contradiction's reasoning, a line each. */
  argument?: string[];
  /** What each stage of a hint says: the idea, where to look, and the whole step. */
  sentences: [string, string, string];
  /** The cells that each stage points out. */
  regions: [CellName[], CellName[], CellName[]];
  marks: (Candidate & Mark)[];
}

export interface Explanation {
  steps: Step[];
  /**
   * The position before each step, and then the one after the last. A variant's has a character
   * for each of its own cells and candidates; other calls read only its `packed`.
   */
  positions: (Position | (Position & Variant))[];
  /**
   * Whether the steps end early: only techniques that are left out lead on, or in a variant not even
   * a short contradiction does.
   */
  stuck: boolean;
  /** The player's wrong entries and removed answers. If there are any, there are no steps. */
  mistakes: (Candidate & { kind: string; text: string })[];
  /** All of it, as the command prints it. */
  text: string;
}

export interface Technique {
  name: string;
  /** As players write it, such as `X-Wing`. */
  title: string;
  description: string;
  /** Whether it is sound only if the puzzle has one solution. */
  needsUniqueness: boolean;
}

/** Names of techniques, as an array or with commas between. `uniqueness` is all that need it. */
export type Techniques = string | readonly string[];

export interface VariantTechnique extends Technique {
  /** The grade of a variant that needs nothing harder. */
  grade: Grade;
}

/** A position in which a technique is the next step. */
export interface Exercise {
  position: Position;
  /** One right answer. There may be others. */
  step: Step;
}

/** What a player says that a technique places or removes. */
export interface Answer {
  placements: Candidate[];
  eliminations: Candidate[];
}

/**
 * `right`: one step of the technique does just that. `partial`: it does more. `other`: it is all
 * true, but no one step of the technique shows it. `wrong`: it contradicts the solution.
 */
export interface Judgement {
  verdict: "right" | "partial" | "other" | "wrong";
  /** The step that the answer matches, if it is right or partial. */
  step?: Step;
}

/** Across and down from the grid's top left corner, in cells. */
export type Point = [number, number];

export type Shape =
  | { shape: "line"; from: Point; to: Point }
  | { shape: "path"; points: Point[] }
  | { shape: "curve"; from: Point; control: Point; to: Point }
  | { shape: "slash"; centre: Point; reach: number }
  | { shape: "circle"; centre: Point; radius: number }
  | { shape: "rectangle"; corner: Point; width: number; height: number; radius: number }
  | { shape: "text"; centre: Point; text: string };

export type ShapeRole =
  | "cell-rule"
  | "box-rule"
  | "border"
  | "label"
  | "given"
  | "entry"
  | "candidate"
  | "house"
  | "cover"
  | "placed"
  | "removed"
  | "group"
  | "strong-link"
  | "weak-link"
  | { marked: Mark }
  | { rule: RulePart };

/** What a variant's rules are drawn with. */
export type RulePart =
  | "renban"
  | "thermometer"
  | "slow-thermometer"
  | "palindrome"
  | "zipper"
  | "entropic"
  | "nabner"
  | "region-sum"
  | "modular"
  | "whispers"
  | "diagonal"
  | "shade"
  | "stroke"
  | "cage"
  | "backing"
  | "white-dot"
  | "black-dot"
  | "clue"
  | "note"
  | "white-note";

/** A picture with no colours. Later releases may add roles and shapes. */
export interface Drawing {
  /** The grid's side, in cells. */
  size: number;
  /** From the back to the front. */
  shapes: [ShapeRole, Shape][];
  /** What the size of a candidate's text is to be multiplied by, where it is not 1. */
  candidateScale?: number;
  /** The marks in use, each with its name. */
  legend: [Mark, string][];
}

/** The shape of a grid. Cells count from 0, in reading order. */
export interface Frame {
  size: number;
  /** The number of each cell's box or region, or -1 if it is in none. */
  boxes: number[];
  /** The cells that some rule keeps from having the same digit as each cell. */
  peers: number[][];
  /** The character of each digit, from 1 on. */
  symbols: string;
}

/** What stays the same in a game. Its drawing has no digits. */
export interface Rules extends Frame, Description {
  cages: { cells: number[]; sum: number | null }[];
}

/** The sets of digits that a cage may still hold, going by the digits and the centre marks. */
export interface Combinations {
  cells: number[];
  sum: number;
  /** The first 200. Each rises, and includes the digits that are in place. */
  sets: number[][];
  more: boolean;
}

export interface CellState {
  /** 0 if the cell is empty. */
  digit: number;
  given: boolean;
  /** The marks that hints go by. */
  centre: number[];
  /** Jottings, which rule nothing out. */
  corner: number[];
  /** From 1 to 9. */
  colours: number[];
  /** Whether it is part of a broken rule. An empty cell of a sum can be. */
  clash: boolean;
  /** Whether the digit is not the solution's. */
  wrong: boolean;
}

export type GameStatus = "none" | "unique" | "multiple" | "solved";

export interface GameState {
  size: number;
  /** What players call it, such as `classic`, `6×6` or `9×9 killer`. */
  kind: string;
  cells: CellState[];
  /** How many more of each digit the grid needs, from 1 on. */
  left: number[];
  automatic: boolean;
  finished: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The cell to be at. Undo, redo and hints move it to what they change. */
  cursor: number;
  /** The givens. */
  puzzle: string;
  grade: Grade;
  /** Where the puzzle came from. From a save, it may be any text. */
  title: string;
  /** The date of a daily puzzle, as `2027-01-04`. */
  daily: string | null;
  /** Whether it came with entries or nearly full, which bars it from the best times. */
  headStart: boolean;
}

/**
 * Each is one step of undo. A digit, mark or colour goes into all the cells, unless all have it:
 * then it is taken out. `erase` takes one layer: the digits, or else the marks, or else the colours.
 */
export type Move =
  | { kind: "digit" | "centre" | "corner" | "colour"; cells: number[]; value: number }
  | { kind: "erase"; cells: number[] }
  | { kind: "fill-marks" | "clear-marks" | "automatic" | "restart" | "undo" | "redo" };

export interface HintOptions {
  /** The techniques to leave out. */
  without?: Techniques;
  /** An empty cell, from 0 in reading order. The hint is the first step of the way to its digit. */
  cell?: number;
}

/**
 * The next step with the position that it applies to, unless a mistake comes first. If a `cell`
 * was asked for and takes more steps, they are `later`, and each applies after the one before.
 */
export type Hint =
  | { kind: "step"; step: Step; position: Position | Variant; later?: Hint[] }
  | { kind: "mistakes"; wrong: number[]; mismarked: number[]; movesBack: number };

export interface BookOptions {
  title?: string;
  subtitle?: string;
  author?: string;
  /** Plain text for a copyright page and an introduction. A line of `---` starts a new page. */
  front?: string;
  /** A caption for each puzzle. One that has none keeps its number. */
  names?: readonly (string | null | undefined)[];
  /** A TrueType or OpenType font for the title, and for any text that the bundled one lacks. */
  font?: Uint8Array;
  /** As the command's `--paper`: `a4`, `letter`, `legal`, `6x9in` and so on. */
  paper?: string;
  /** Added to the inner margin, such as `5mm` or `0.25in`. */
  gutter?: string;
  /** Whether all text is 16 pt or more. */
  largePrint?: boolean;
  /** A page holds fewer where they need the room. */
  perPage?: 1 | 2 | 4 | 6;
  /** Whether each grade gets a section, in which puzzles rise by their estimated minutes. */
  sections?: boolean;
  answers?: boolean;
  /** Whether it is loose sheets, each with the title, the rule and room for a name. */
  sheet?: boolean;
}
