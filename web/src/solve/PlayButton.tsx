import type { Position, Variant } from "nonet";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../engine/engine";
import { startFrom } from "../games/session";
import { warn } from "../shell/Notices";

interface Props {
  puzzle: Position | Variant;
  text: string;
  class?: string;
  disabled?: boolean;
  onStarted?: () => void;
}

/** Starts a game of the puzzle, with its entries and marks. The game in hand is kept. */
export function PlayButton({ puzzle, text, onStarted, ...looks }: Props): JSX.Element {
  const [stopper, setStopper] = useState<AbortController>();
  useEffect(() => () => stopper?.abort(), [stopper]);
  const play = async (): Promise<void> => {
    const started = new AbortController();
    setStopper(started);
    try {
      await startFrom(puzzle, started.signal);
      onStarted?.();
    } catch (error) {
      if (!started.signal.aborted) warn(reasonOf(error));
      setStopper(undefined);
    }
  };
  return (
    <button type="button" {...looks} onClick={stopper ? () => setStopper(undefined) : play}>
      {stopper ? "Cancel" : text}
    </button>
  );
}
