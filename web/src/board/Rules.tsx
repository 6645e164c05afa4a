import type { Description } from "nonet";
import type { JSX } from "preact";
import "./statements.css";

/** A puzzle's rules in words, with whatever its setter wrote. */
export function Rules(props: Omit<Description, "drawing" | "about">): JSX.Element {
  const { title, author, prose, statements } = props;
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
      {prose && (
        <>
          <p class="muted">The setter's words, which nonet does not read:</p>
          <blockquote dir="auto">{prose}</blockquote>
        </>
      )}
    </div>
  );
}
