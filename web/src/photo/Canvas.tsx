import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A square of a picture, in its pixels. */
export interface Crop {
  left: number;
  top: number;
  side: number;
}

interface Props {
  image: ImageData;
  label: string;
  crop?: Crop;
}

export function Canvas({ image, label, crop }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const { left = 0, top = 0, side } = crop ?? {};
  const [width, height] = [side ?? image.width, side ?? image.height];
  useLayoutEffect(() => {
    element.current?.getContext("2d")?.putImageData(image, -left, -top);
  }, [image, left, top, width, height]);
  return <canvas ref={element} width={width} height={height} role="img" aria-label={label} />;
}
