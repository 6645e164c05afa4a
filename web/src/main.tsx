import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import { gameId } from "./games/session";
import { startGames } from "./games/start";
import { listenForPictures } from "./photo/intake";
import { App } from "./shell/App";
import { keepOffline, settleVersion } from "./shell/offline";

await settleVersion();
startGames();
listenForPictures();
render(<App />, document.getElementById("app") ?? document.body);
document.getElementById("failure")?.remove();

// The rest of the app is fetched only once there is a board to play on.
const stopWaiting = gameId.subscribe((id) => {
  if (id === undefined) return;
  setTimeout(() => {
    stopWaiting();
    void keepOffline();
  });
});
