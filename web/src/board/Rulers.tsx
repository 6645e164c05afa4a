import { DIGITS } from "./keys";
import "./rulers.css";

/** The numbers of the rows and columns, by which a step names cells. They go beside a board. */
export const RULERS = ["rows", "columns"].map((side) => (
  <div key={side} class={`ruler ${side}`} aria-hidden="true">
    {DIGITS.map((nth) => (
      <span key={nth}>{nth}</span>
    ))}
  </div>
));
