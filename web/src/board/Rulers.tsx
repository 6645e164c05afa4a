import type { JSX } from "preact";
import { upTo } from "./places";
import "./rulers.css";

/** The numbers of the rows and columns, by which a step names cells. */
export function Rulers({ size }: { size: number }): JSX.Element {
  return (
    <>
      {["rows", "columns"].map((side) => (
        <div key={side} class={`ruler ${side}`} aria-hidden="true">
          {upTo(size).map((nth) => (
            <span key={nth}>{nth + 1}</span>
          ))}
        </div>
      ))}
    </>
  );
}
