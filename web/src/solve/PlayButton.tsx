import type { Position } from "nonet";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../engine/engine";
import { startFrom } from "../games/session";
import { warn } from "../shell/Notices";

/** Starts a game from the position. The game in hand is kept. */
export function PlayButton({ position, text }: { position: Position; text: string }): JSX.Element {
  const [stopper, setStopper] = useState<AbortController>();
  useEffect(() => () => stopper?.abort(), [stopper]);
  const play = async (): Promise<void> => {
    const started = new AbortController();
    setStopper(started);
    try {
      await startFrom(position, started.signal);
    } catch (error) {
      if (!started.signal.aborted) warn(reasonOf(error));
      setStopper(undefined);
    }
  };
  return (
    <button type="button" onClick={stopper ? () => setStopper(undefined) : play}>
      {stopper ? "Cancel" : text}
    </button>
  );
}
