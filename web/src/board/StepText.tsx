import type { Drawing, Step } from "nonet";
import type { JSX } from "preact";
import { Legend } from "./Picture";

/** A whole step in words, and the key to its picture. */
export function StepText({ step, drawing }: { step: Step; drawing: Drawing }): JSX.Element {
  return (
    <>
      <p>{step.text}</p>
      {step.argument && (
        <details>
          <summary>The reasoning</summary>
          <pre class="argument">{step.argument.join("\n")}</pre>
        </details>
      )}
      <Legend drawing={drawing} />
    </>
  );
}
