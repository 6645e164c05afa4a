import type { Description } from "nonet";
import type { JSX } from "preact";
import { Warnings } from "./Warnings";
import "./statements.css";

interface Props extends Omit<Description, "drawing" | "about"> {
  /** Why these may not be all of its rules. */
  doubts?: readonly string[];
}

/** A puzzle's rules in words, with whatever its setter wrote. */
export function Rules(props: Props): JSX.Element {
  const { title, author, prose, statements, doubts = [] } = props;
  return (
    <div class="statements">
      {(title || author) && (
        <p class="credit">
          {title && <bdi>{title}</bdi>} {author && <bdi class="muted">by {author}</bdi>}
        </p>
      )}
      <ul>
        {statements.map((statement) => (
          <li key={statement}>{statement}</li>
        ))}
      </ul>
      <Warnings warnings={doubts} />
      {prose && (
        <>
          <p class="muted">The setter's words, which nonet does not read:</p>
          <blockquote dir="auto">{prose}</blockquote>
        </>
      )}
    </div>
  );
}
