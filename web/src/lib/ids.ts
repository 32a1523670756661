/** Not crypto.randomUUID, which a page on plain http does not get. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A short id that is the same for the same text everywhere: two 32-bit hashes in FNV's manner. */
export function digest(text: string): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(at), 0x5bd1e995);
    low ^= low >>> 15;
  }
  return ((high >>> 12) * 2 ** 32 + (low >>> 0)).toString(36);
}
