import { unzlibSync } from "fflate";

/** Undoes tilenook.core.packing.pack. It is synchronous, so that patches apply in order. */
export function unpack(text: string, length: number): Uint8Array {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return unzlibSync(packed, { out: new Uint8Array(length) });
}
