import { unzlibSync } from "fflate";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  // Uint8Array.from takes ten times as long over a large board.
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** Undoes tilenook.core.packing.pack. It is synchronous, so that patches apply in order. */
export function unpack(text: string, length: number): Uint8Array {
  return unzlibSync(fromBase64(text), { out: new Uint8Array(length) });
}
