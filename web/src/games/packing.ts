/** A variant as the text of a link, with all its rules, entries and marks. */

import type { Variant } from "nonet";

/** Several times the largest puzzle. A short link could otherwise unpack to fill the memory. */
const LONGEST_TEXT = 1 << 22;

export async function deflated(variant: Variant): Promise<string> {
  const text = new Blob([JSON.stringify([variant.size, variant.packed])]).stream();
  const stream = text.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // Chat programs cut a link at final punctuation, so a letter ends it.
  return `${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

async function textIn(link: string): Promise<string> {
  const base64 = link.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (text.length <= LONGEST_TEXT) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  throw new Error("too long");
}

export async function inflated(link: string): Promise<Variant> {
  try {
    const [size, packed] = JSON.parse(await textIn(link));
    return { size, packed };
  } catch {
    throw new Error("it is damaged or cut short");
  }
}
