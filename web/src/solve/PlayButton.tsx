import type { Position } from "nonet";
import type { JSX } from "preact";
import { reasonOf } from "../engine/engine";
import { startFrom } from "../games/session";
import { warn } from "../shell/Notices";

/** Starts a game from the position. The game in hand is kept. */
export function PlayButton({ position, text }: { position: Position; text: string }): JSX.Element {
  const play = (): Promise<void> => startFrom(position).catch((error) => warn(reasonOf(error)));
  return (
    <button type="button" onClick={play}>
      {text}
    </button>
  );
}
