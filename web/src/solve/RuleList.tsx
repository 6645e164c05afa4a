import type { Clue } from "nonet";
import { cellName } from "nonet/game";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../board/Icon";
import { Rules } from "../board/Rules";
import { counted, ruleName } from "../games/wording";
import { change, draft } from "./draft";
import { removing } from "./tools";

/** Such as `Cage of 12 at r1c1`. */
function nameOf({ name, value, cells: [first] }: Clue, size: number): string {
  const place = first === undefined ? "" : ` at ${cellName(first, size)}`;
  return ruleName(name) + (value === undefined ? "" : ` of ${value}`) + place;
}

/** The rules in words, and each clue with a way to remove it, even if no tool makes it. */
export function RuleList(): JSX.Element | null {
  const { position, statements, title, author, prose, clues, size } = draft.value;
  const [isOpen, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  if (position && !title && !prose) return null;

  function renderClue(clue: Clue): JSX.Element {
    const name = nameOf(clue, size);
    const remove = (): void => {
      // The last button goes with its clue, and would take the focus with it.
      if (clue === clues.at(-1)) summary.current?.focus();
      change(removing([clue]));
    };
    return (
      <li key={clue.id}>
        {name}
        <button type="button" class="quiet" aria-label={`Remove: ${name}`} onClick={remove}>
          <Icon name="close" />
        </button>
      </li>
    );
  }

  return (
    <section class="card rule-list" aria-label="Rules">
      <Rules title={title} author={author} prose={prose} statements={statements} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary ref={summary}>{counted(clues.length, "clue")}</summary>
        {isOpen && <ul class="clues">{clues.map(renderClue)}</ul>}
      </details>
    </section>
  );
}
