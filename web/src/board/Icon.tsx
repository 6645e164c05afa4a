import type { JSX } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  erase: "M9 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-6.5-7zM11.5 9.5l5 5m0-5-5 5",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  pause: "M9 6v12m6-12v12",
  resume: "M8 5.5v13l10.5-6.5z",
  menu: "M4 7h16M4 12h16M4 17h16",
  games: "M4 4h16v16H4zm8 4v8m-4-4h8",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8",
  close: "m6 6 12 12m0-12L6 18",
  rules: "M6 3.5h12v17H6zM9 8h6m-6 4h6m-6 4h3",
  sums: "M17.5 7.5V5h-11l6 7-6 7h11v-2.5",
  marks: "m4 20 1-4.5L16 4.5 19.5 8l-11 11zm9.5-13 3.5 3.5",
  camera: "M3 7.5h4L8.5 5h7L17 7.5h4V19H3zm9 2a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  picture: "M3.5 5h17v14h-17zm0 11 5-5 4.5 4.5 2.5-2.5 5 5M16 9h.01",
  corners: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
