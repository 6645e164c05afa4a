import type { JSX } from "preact";
import { Rules } from "../board/Rules";
import { doubts } from "../games/doubts";
import { rules } from "../games/session";
import { Dialog } from "../shell/Dialog";

/** They take the room that the controls leave. Where that is too little, the dialog has them. */
export function RulesPanel(): JSX.Element {
  return (
    <div class="rules-room">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long rules scroll by keyboard. */}
      <section class="scrolls" aria-label="Rules" tabIndex={0}>
        {rules.value && <Rules {...rules.value} doubts={doubts.value} />}
      </section>
    </div>
  );
}

export function RulesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Rules" onClose={onClose}>
      {rules.value && <Rules {...rules.value} doubts={doubts.value} />}
    </Dialog>
  );
}
