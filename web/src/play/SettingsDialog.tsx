import type { JSX } from "preact";
import { Dialog } from "../shell/Dialog";
import { adjust, type Settings, settings } from "./settings";

const SWITCHES = [
  ["showsTimer", "Show the timer"],
  ["showsPeers", "Shade the cells that the selected one sees"],
  ["lightsDigit", "Light up the selected digit"],
  ["digitFirst", "Digit first: choose a digit, then its cells"],
] as const;

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  legend: string;
  options: [Settings[Name], string][];
}

function Choice<Name extends "mistakes" | "theme">(props: ChoiceProps<Name>): JSX.Element {
  const { name, legend, options } = props;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={settings.value[name] === value}
            onChange={() => adjust({ [name]: value })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="settings">
        <Choice
          name="mistakes"
          legend="Show mistakes"
          options={[
            ["never", "Never"],
            ["clashes", "Clashes"],
            ["solution", "Against the solution"],
          ]}
        />
        <Choice
          name="theme"
          legend="Theme"
          options={[
            ["system", "System"],
            ["light", "Light"],
            ["dark", "Dark"],
          ]}
        />
        <fieldset>
          <legend>While playing</legend>
          {SWITCHES.map(([name, label]) => (
            <label key={name} class="switch">
              <input
                type="checkbox"
                checked={settings.value[name]}
                onChange={(event) => adjust({ [name]: event.currentTarget.checked })}
              />
              {label}
            </label>
          ))}
        </fieldset>
      </div>
    </Dialog>
  );
}
