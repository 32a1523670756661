import { unzlibSync } from "fflate";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** Undoes tilenook.core.packing.pack. It is synchronous, so that patches apply in order. */
export function unpack(text: string, length: number): Uint8Array {
  return unzlibSync(fromBase64(text), { out: new Uint8Array(length) });
}
