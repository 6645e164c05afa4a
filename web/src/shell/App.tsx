import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Play } from "../play/Play";
import { later } from "./later";
import { Notices } from "./Notices";
import { addressOf, route, SCREENS, type Screen } from "./route";
import "./shell.css";

const Photo = later(async () => (await import("../photo/Photo")).Photo);
const Solve = later(async () => (await import("../solve/Solve")).Solve);
const Learn = later(async () => (await import("../learn/Learn")).Learn);
const Print = later(async () => (await import("../print/Print")).Print);

const TITLES: Record<Screen, string> = {
  play: "Play",
  photo: "Photo",
  solve: "Solve",
  learn: "Learn",
  print: "Print",
};

export function App(): JSX.Element {
  const { screen, detail } = route.value;
  useEffect(() => {
    document.title = `${TITLES[screen]} · nonet`;
  }, [screen]);
  return (
    <>
      <header class="masthead">
        <span class="wordmark">nonet</span>
        <nav aria-label="Screens">
          {SCREENS.map((name) => (
            <a
              key={name}
              href={addressOf(name)}
              aria-current={name === screen ? "page" : undefined}
            >
              {TITLES[name]}
            </a>
          ))}
        </nav>
      </header>
      <main key={`${screen}/${detail}`}>
        {screen === "play" && <Play />}
        {screen === "photo" && <Photo />}
        {screen === "solve" && <Solve detail={detail} />}
        {screen === "learn" && <Learn detail={detail} />}
        {screen === "print" && <Print />}
      </main>
      <Notices />
    </>
  );
}
