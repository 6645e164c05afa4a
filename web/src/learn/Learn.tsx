import type { JSX } from "preact";
import { techniqueName } from "../games/wording";
import { addressOf } from "../shell/route";
import { LessonPage } from "./LessonPage";
import { background, type Lesson, lessons } from "./lessons";
import { Practice } from "./Practice";
import { Prose } from "./Prose";
import { VariantTechnique } from "./VariantTechnique";
import "./learn.css";

export function Learn({ detail }: { detail: string }): JSX.Element {
  const [name, part] = detail.split("/");
  const lesson = lessons.find((it) => it.name === name);
  if (!name) return <Contents />;
  if (!lesson) return <VariantTechnique name={name} otherwise={<Contents />} />;
  if (part === "practice") return <Practice key={name} technique={lesson.name} />;
  return <LessonPage key={name} lesson={lesson} />;
}

function Contents(): JSX.Element {
  return (
    <div class="page prose">
      <h1>Learn</h1>
      <p class="muted">
        Every technique that hints use, from the simplest on. Each has a lesson and endless
        practice.
      </p>
      {background.map(({ title, body }) => (
        <details key={title}>
          <summary>{title}</summary>
          <Prose tokens={body} />
        </details>
      ))}
      <ol class="lessons">
        {lessons.map((lesson) => (
          <li key={lesson.name}>
            <a class="card" href={addressOf("learn", lesson.name)}>
              <strong>{techniqueName(lesson.name)}</strong>
              <span class="muted">{firstSentence(lesson)}</span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function firstSentence({ prose }: Lesson): string {
  const text = prose.find(({ type }) => type === "paragraph")?.raw ?? "";
  return text.replaceAll("`", "").split(/(?<=\.)\s/)[0] ?? "";
}
