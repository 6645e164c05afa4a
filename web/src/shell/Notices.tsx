/** Short messages over any screen. A warning stays until it is dismissed. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

interface Notice {
  text: string;
  isWarning: boolean;
  cancel?: () => void;
}

const SHOWN_FOR_MS = 4000;
const notices = signal<readonly Notice[]>([]);

function show(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ text }) => text !== notice.text), notice];
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function tell(text: string): void {
  const notice = { text, isWarning: false };
  show(notice);
  setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
}

export function warn(text: string): void {
  show({ text, isWarning: true });
}

/** Tells of work that is going on, until it is withdrawn. */
export function offerCancel(text: string, cancel: () => void): void {
  show({ text, isWarning: false, cancel });
}

/** Takes back a notice that no longer holds. */
export function withdraw(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

function Message({ notice }: { notice: Notice }): JSX.Element {
  const { text, isWarning, cancel } = notice;
  if (cancel) {
    return (
      <div class="notice waiting">
        <span>{text}</span>
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <div class={isWarning ? "notice warning" : "notice"}>
      <span role={isWarning ? "alert" : undefined}>{text}</span>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
        ✕
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Messages" aria-live="polite">
      {notices.value.map((notice) => (
        <Message key={notice.text} notice={notice} />
      ))}
    </aside>
  );
}
