import { unzlibSync } from "fflate";
import { fromBase64 } from "../lib/base64.ts";

/** Undoes tilenook.core.packing.pack. It is synchronous, so that patches apply in order. */
export function unpack(text: string, length: number): Uint8Array {
  return unzlibSync(fromBase64(text), { out: new Uint8Array(length) });
}
