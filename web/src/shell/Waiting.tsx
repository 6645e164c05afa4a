import type { JSX } from "preact";
import type { Job } from "../engine/useJob";

/** Says that a job is running, with a way to stop it, or else why it failed. */
export function Waiting({ job, text }: { job: Job<unknown>; text: string }): JSX.Element | null {
  if (job.error) return <p role="alert">{job.error}</p>;
  if (!job.isBusy) return null;
  return (
    <p class="row waiting">
      <span class="muted">{text}</span>
      <button type="button" onClick={job.cancel}>
        Stop
      </button>
    </p>
  );
}
