/** Pictures of puzzles, and the ways in which a player hands one over. */

import type { Page } from "@playwright/test";

export function file(name: string, mimeType: string, buffer: Buffer) {
  return { name, mimeType, buffer };
}

type Picture = ReturnType<typeof file>;

interface Grid {
  /** A cell may have two digits, one over the other. */
  puzzle: string | string[];
  left?: number;
  top?: number;
  side?: number;
}

const USUAL = { width: 600, height: 600, paper: "white", ink: "black", type: "image/png" };

/** Plain grids on a canvas. With `isMirrored`, it is flipped left to right. */
export async function drawn(page: Page, grids: Grid | Grid[], style = {}) {
  const all = { ...USUAL, isMirrored: false, ...style, grids: [grids].flat() };
  const address = await page.evaluate(({ width, height, paper, ink, type, isMirrored, grids }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = paper;
    pen.fillRect(0, 0, width, height);
    if (isMirrored) pen.setTransform(-1, 0, 0, 1, width, 0);
    for (const { puzzle, left = 30, top = 30, side = 540 } of grids) {
      const step = side / 9;
      Object.assign(pen, { fillStyle: ink, font: `${0.7 * step}px sans-serif` });
      pen.textAlign = "center";
      for (let nth = 0; nth <= 9; nth++) {
        const weight = nth % 3 ? 2 : 4;
        pen.fillRect(left + nth * step - weight / 2, top, weight, side);
        pen.fillRect(left, top + nth * step - weight / 2, side, weight);
      }
      for (const [index, digits] of [...puzzle].entries()) {
        const [x, y] = [(index % 9) + 0.5, Math.floor(index / 9) + 0.75];
        for (const digit of digits.replace(".", "")) {
          pen.fillText(digit, left + x * step, top + y * step);
        }
      }
    }
    return canvas.toDataURL(type);
  }, all);
  return file("drawn", all.type, Buffer.from(address.split(",")[1], "base64"));
}

/** The JPEG with EXIF data that say how it is to be turned. */
export function withOrientation({ name, mimeType, buffer }: Picture, orientation: number) {
  const tag = `0112000300000001000${orientation}0000`;
  const exif = Buffer.from(`ffe100224578696600004d4d002a000000080001${tag}00000000`, "hex");
  return file(name, mimeType, Buffer.concat([buffer.subarray(0, 2), exif, buffer.subarray(2)]));
}

export async function give(page: Page, how: "paste" | "drop", picture: Picture, text = "") {
  const { name, mimeType: type, buffer } = picture;
  await page.evaluate(
    ({ how, name, type, base64, text }) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      data.items.add(new File([bytes], name, { type }));
      if (text) data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, init));
    },
    { how, name, type, base64: buffer.toString("base64"), text },
  );
}

/** Also tells which camera, if any, the button asked for. */
export async function choose(page: Page, button: string, picture: Picture) {
  const opening = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  const chooser = await opening;
  const capture = await chooser.element().getAttribute("capture");
  await chooser.setFiles(picture);
  return { capture };
}
