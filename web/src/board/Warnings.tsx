import type { JSX } from "preact";
import { sentence } from "../games/wording";
import "./statements.css";

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="caution">
          {sentence(warning)}
        </p>
      ))}
    </>
  );
}
