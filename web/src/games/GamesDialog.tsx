import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PictureButtons } from "../photo/PictureButtons";
import { Dialog } from "../shell/Dialog";
import { NewGame } from "./NewGame";
import { OpenLink } from "./OpenLink";
import { SaveFiles } from "./SaveFiles";
import { list } from "./saves";
import { TimesTable } from "./TimesTable";
import { Unfinished } from "./Unfinished";
import "./games.css";

export function GamesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [games, setGames] = useState(list);
  const refresh = (): void => setGames(list());
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return (
    <Dialog title="Games" onClose={onClose}>
      <div class="games">
        <NewGame games={games} onOpened={onClose} />
        <section>
          <h3>From a newspaper or another app</h3>
          <PictureButtons />
        </section>
        <Unfinished games={games} onOpened={onClose} onDeleted={refresh} />
        <OpenLink />
        <TimesTable />
        <SaveFiles onOpened={onClose} onDeleted={refresh} />
      </div>
    </Dialog>
  );
}
