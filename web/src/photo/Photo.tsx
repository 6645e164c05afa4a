import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "../shell/route";
import { CornerPicker } from "./CornerPicker";
import { offered } from "./intake";
import { PictureButtons } from "./PictureButtons";
import { Review } from "./Review";
import { goBack, inHand, read, stage } from "./scanning";
import "./photo.css";

/** A grid between a viewfinder's corners. */
function Emblem(): JSX.Element {
  return (
    <svg class="photo-emblem" viewBox="0 0 96 96" aria-hidden="true">
      <path class="finder" d="M4 22V4h18M74 4h18v18M92 74v18H74M22 92H4V74" />
      <path d="M18 18h60v60H18zM38 18v60M58 18v60M18 38h60M18 58h60" />
      <path class="finder" d="M24 24h8l-5 9M46 45l3-2v10M64 65c2-3 8-2 7 2l-7 6h8" />
    </svg>
  );
}

/** The control that led here is gone, so the heading takes the focus. */
function Heading({ text }: { text: string }): JSX.Element {
  const element = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={element} tabIndex={-1}>
      {text}
    </h1>
  );
}

function Choosing({ failure, retry }: { failure?: string; retry?: () => void }): JSX.Element {
  return (
    <div class="stack photo-start">
      <Emblem />
      <Heading text="Read a puzzle from a picture" />
      {failure ? (
        <p class="photo-failure" role="alert">
          {failure}
        </p>
      ) : (
        <p>Stuck on paper, or in another app? Bring the half-solved grid here, and get a hint.</p>
      )}
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
      <PictureButtons />
      {inHand.value?.reading && (
        <button type="button" onClick={goBack}>
          Back to the last reading
        </button>
      )}
      <p class="muted">
        Or paste or drop a screenshot, on any screen. It reads classic 9×9 puzzles. The picture
        never leaves this device, and is not stored.
      </p>
    </div>
  );
}

function NotClassic({ failure }: { failure: string }): JSX.Element {
  const markGrid = (): void => {
    stage.value = { name: "corners" };
  };
  return (
    <div class="stack photo-start">
      <Emblem />
      <Heading text="Try another picture" />
      <p class="photo-failure" role="alert">
        {failure}
      </p>
      <PictureButtons />
      <a class="button" href={addressOf("solve")}>
        Type this puzzle in Solve
      </a>
      <button type="button" onClick={markGrid}>
        Mark a classic grid in it
      </button>
    </div>
  );
}

function Working(): JSX.Element {
  return (
    <div class="stack photo-start working">
      <Emblem />
      <Heading text="Reading the picture…" />
      <button type="button" onClick={goBack}>
        Cancel
      </button>
    </div>
  );
}

export function Photo(): JSX.Element | null {
  useSignalEffect(() => {
    if (!offered.value) return;
    void read(offered.value);
    offered.value = undefined;
  });
  const [now, held] = [stage.value, inHand.value];
  if (offered.value) return null;
  if (now.name === "reading") return <Working />;
  if (now.name === "choosing") return <Choosing failure={now.failure} retry={now.retry} />;
  if (now.name === "variant") return <NotClassic failure={now.failure} />;
  if (now.name === "corners")
    return held ? <CornerPicker held={held} failure={now.failure} /> : null;
  return held?.reading ? <Review reading={held.reading} /> : null;
}
