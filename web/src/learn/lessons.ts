/** The lessons, which are the sections of the manual's page on techniques. */

import { lexer, type Token } from "marked";
import manual from "../../../docs/techniques.md?raw";

export interface Lesson {
  name: string;
  prose: Token[];
  /** The position in the section's command. */
  example: string;
}

interface Section {
  title: string;
  body: Token[];
}

function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  for (const token of lexer(markdown)) {
    if (token.type === "heading" && token.depth === 2)
      sections.push({ title: token.text, body: [] });
    else sections.at(-1)?.body.push(token);
  }
  return sections;
}

const sections = sectionsOf(manual);

export const lessons: Lesson[] = sections.flatMap(({ title, body }) => {
  const example = body.find(({ type }) => type === "code")?.raw.match(/'(.+)'/)?.[1];
  // The quoted sentence is left out, since it comes anew with the picture.
  const prose = body.filter(({ type }) => type !== "code" && type !== "blockquote");
  return title.startsWith("`") && example ? [{ name: title.slice(1, -1), prose, example }] : [];
});

/** The terms and the notation. How to read the examples concerns only the command. */
export const background: Section[] = sections.filter(
  ({ title }) => !title.startsWith("`") && !title.includes("examples"),
);
