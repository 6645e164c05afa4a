/** What holds for the whole puzzle: its size, its rules with no place, and its title. */

import type { JSX } from "preact";
import { capitalised, ruleName } from "../games/wording";
import { change, draft } from "./draft";

const SIZES = Array.from({ length: 22 }, (_, nth) => nth + 4);
const LONGEST_NAME = 120;

export function GridForm(): JSX.Element {
  const { size, switches, title = "", author = "" } = draft.value;
  const names = { title, author };
  return (
    <div class="grid-form">
      <select
        aria-label="Size"
        value={size}
        onChange={(event) =>
          change([{ kind: "size", size: Number(event.currentTarget.value) }], "size")
        }
      >
        {SIZES.map((it) => (
          <option key={it} value={it}>
            {it}×{it}
          </option>
        ))}
      </select>
      {switches.map(({ name, on, fits }) => (
        <label key={name} class={fits ? undefined : "muted"}>
          <input
            type="checkbox"
            checked={on}
            disabled={!fits}
            onChange={() => change([{ kind: "switch", name, on: !on }])}
          />
          {name === "x" ? "Diagonals (X)" : ruleName(name)}
        </label>
      ))}
      {(["title", "author"] as const).map((name) => (
        <input
          key={name}
          aria-label={capitalised(name)}
          placeholder={capitalised(name)}
          maxLength={LONGEST_NAME}
          value={names[name]}
          onInput={({ currentTarget: { value } }) =>
            change([{ kind: "title", ...names, [name]: value }], name)
          }
        />
      ))}
    </div>
  );
}
