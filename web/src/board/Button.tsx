import type { ComponentProps, JSX } from "preact";
import { keepFocus } from "./Keypad";

/** A click on it leaves the focus on the board, so that Space and the arrows still play. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" onMouseDown={keepFocus} {...props} />;
}
