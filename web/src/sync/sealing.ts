// A change as the server holds it: JSON, deflated, then encrypted with XChaCha20-Poly1305.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Item } from "../storage/merge/items.ts";
import type { Sealed } from "./server.ts";

const VERSION = 1;

export type Change = {
  items: Item[];
  /** Fingerprints of damaged changes. Each device that reads this sends what the copy lacks. */
  lost?: string[];
};

const derive = (key: string, use: string) =>
  hkdf(sha256, utf8ToBytes(key), undefined, utf8ToBytes(`tilenook sync ${use}`), 32);

const cipher = (key: string) => managedNonce(xchacha20poly1305)(derive(key, "encryption"));

const through = (bytes: BodyInit, stream: CompressionStream | DecompressionStream) =>
  new Response(new Response(bytes).body?.pipeThrough(stream));

/** What a device shows the server, whose hash of it names the copy. It tells nothing of the key. */
export const proofOf = (key: string): string => bytesToHex(derive(key, "proof"));

export const fingerprint = (sealed: Sealed): string => bytesToHex(sha256(sealed)).slice(0, 16);

export async function seal(key: string, change: Change): Promise<Sealed> {
  const text = JSON.stringify({ version: VERSION, ...change });
  const deflated = await through(text, new CompressionStream("deflate")).arrayBuffer();
  return cipher(key).encrypt(new Uint8Array(deflated)) as Sealed;
}

const isItem = ({ key, parts }: Item) => typeof key === "string" && parts?.constructor === Object;

export async function unseal(key: string, sealed: Sealed): Promise<Change | "newer" | "damaged"> {
  try {
    const deflated = cipher(key).decrypt(sealed) as Sealed;
    const opened = await through(deflated, new DecompressionStream("deflate")).json();
    const { version, items, lost = [] } = opened;
    if (version > VERSION) return "newer";
    return version === VERSION && items.every(isItem) ? { items, lost: [...lost] } : "damaged";
  } catch {
    return "damaged";
  }
}
