import type { JSX } from "preact";
import { Button } from "../board/Button";
import { Icon, type IconName } from "../board/Icon";
import { isVariant, state } from "../games/session";
import { capitalised, duration } from "../games/wording";
import { elapsed } from "./clock";
import { togglePause } from "./keyboard";
import { settings } from "./settings";
import { dialog, isPaused } from "./view";

const OPENERS = ["games", "share", "menu"] as const satisfies IconName[];

function Time(): JSX.Element {
  return (
    <span class="time" role="timer" aria-label="Time">
      {duration(elapsed.value)}
    </span>
  );
}

export function StatusBar(): JSX.Element {
  const { grade = "", title = "", finished = true, kind } = state.value ?? {};
  const pause = isPaused.value ? "resume" : "pause";
  return (
    <div class="status-bar">
      <p class="game-name">
        <strong>{capitalised(grade)}</strong>{" "}
        <span class="muted">{isVariant.value ? `${kind}, ${title}` : title}</span>
      </p>
      {settings.value.showsTimer && <Time />}
      <div class="openers">
        <Button
          class="quiet"
          title={`${capitalised(pause)} (P)`}
          disabled={finished}
          onClick={togglePause}
        >
          <Icon name={pause} />
          {capitalised(pause)}
        </Button>
        {OPENERS.map((name) => (
          <Button
            key={name}
            class="quiet"
            aria-haspopup="dialog"
            onClick={() => {
              dialog.value = name;
            }}
          >
            <Icon name={name} />
            {capitalised(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
