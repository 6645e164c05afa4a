import type { JSX } from "preact";
import { useJob } from "../engine/useJob";
import { sentence, techniqueName } from "../games/wording";
import { addressOf } from "../shell/route";
import { Waiting } from "../shell/Waiting";

interface Props {
  name: string;
  /** What to show if no technique has the name. */
  otherwise: JSX.Element;
}

/** A technique that only variants need has no lesson, but the library describes it. */
export function VariantTechnique({ name, otherwise }: Props): JSX.Element {
  const job = useJob(name, (jobs) => jobs.variantTechniques());
  const technique = job.result?.find((it) => it.name === name);
  if (job.result && !technique) return otherwise;
  return (
    <div class="page prose">
      <h1>{technique ? techniqueName(name) : "Learn"}</h1>
      <Waiting job={job} text="Looking it up…" />
      {technique && (
        <>
          <p>{sentence(technique.description)}</p>
          <p class="muted">A variant that needs nothing harder is graded {technique.grade}.</p>
        </>
      )}
      <a href={addressOf("learn")}>The lessons</a>
    </div>
  );
}
