import type { JSX } from "preact";
import { Icon } from "../board/Icon";
import { askForPicture } from "./intake";
import "./buttons.css";

/** A desktop's browser opens no camera, so there the first button is not shown. */
export function PictureButtons(): JSX.Element {
  return (
    <div class="picture-buttons">
      <button type="button" class="camera" onClick={() => askForPicture("camera")}>
        <Icon name="camera" />
        Take a photo
      </button>
      <button type="button" onClick={() => askForPicture("files")}>
        <Icon name="picture" />
        Choose a picture
      </button>
    </div>
  );
}
