import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ruleName } from "./wording";
import "./kinds.css";

export interface Kind {
  size: number;
  rules: string[];
}

const SIZES = [4, 6, 8, 9, 12, 16];
const RULES = [
  "killer",
  "jigsaw",
  "thermo",
  "arrow",
  "kropki",
  "xv",
  "even-odd",
  "sandwich",
  "x",
  "windoku",
  "anti-knight",
  "anti-king",
  "non-consecutive",
];
export const CLASSIC_KIND: Kind = { size: 9, rules: [] };

/** Whether a stored choice is one that is offered. */
export function isKind({ size, rules }: Kind): boolean {
  const isOffered = (rule: string): boolean => RULES.includes(rule);
  return SIZES.includes(size) && Array.isArray(rules) && rules.every(isOffered);
}

export function isClassic({ size, rules }: Kind): boolean {
  return size === CLASSIC_KIND.size && rules.length === 0;
}

function toggled(rules: readonly string[], rule: string): string[] {
  return RULES.filter((it) => rules.includes(it) !== (it === rule));
}

interface Props {
  kind: Kind;
  onChange: (kind: Kind) => void;
}

/** The size and rules of the puzzles to make. */
export function KindChoice({ kind, onChange }: Props): JSX.Element {
  const { size, rules } = kind;
  const startsOpen = useRef(!isClassic(kind)).current;
  const choose = (changes: Partial<Kind>): void => onChange({ size, rules, ...changes });
  return (
    <details class="kinds" open={startsOpen}>
      <summary>
        Size and rules: {size}×{size}, {rules.map(ruleName).join(", ") || "classic"}
      </summary>
      <fieldset aria-label="Size">
        {SIZES.map((it) => (
          <button
            key={it}
            type="button"
            aria-pressed={it === size}
            onClick={() => choose({ size: it })}
          >
            {it}×{it}
          </button>
        ))}
      </fieldset>
      <fieldset aria-label="Rules">
        <button
          type="button"
          aria-pressed={rules.length === 0}
          onClick={() => choose({ rules: [] })}
        >
          No extra rules
        </button>
        {RULES.map((rule) => (
          <button
            key={rule}
            type="button"
            aria-pressed={rules.includes(rule)}
            onClick={() => choose({ rules: toggled(rules, rule) })}
          >
            {ruleName(rule)}
          </button>
        ))}
      </fieldset>
    </details>
  );
}
