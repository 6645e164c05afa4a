import { announceAsides } from "./aside";
import { followLinks } from "./links";
import { dropOldFinished, restoreAsides } from "./saves";
import { askToPersist } from "./storage";

/** Opens the first game. Looking through all the others can wait until it is shown. */
export function startGames(): void {
  restoreAsides();
  followLinks();
  setTimeout(() => {
    dropOldFinished();
    announceAsides();
  });
  if (matchMedia("(display-mode: standalone)").matches) askToPersist();
}
