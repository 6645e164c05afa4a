import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openText } from "./links";

/** Opening the link changes the address, which closes the dialog. */
export function OpenLink(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <section>
      <h3>Someone else's puzzle</h3>
      <form
        class="open-link"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) openText(text);
        }}
      >
        <input
          aria-label="A link or a puzzle"
          placeholder="f-puzzles or SudokuPad link"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Open</button>
      </form>
    </section>
  );
}
