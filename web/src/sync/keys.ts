// A key is 32 random characters of Crockford's base 32, which leaves out those that look alike.
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 32;
const KEY = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The key in groups of four, to be printed and typed. */
export const recoveryKey = (key: string): string => key.replace(/(.{4})(?!$)/g, "$1-");

/** The key in a link or a typed recovery key, or null if there is none. */
export function readKey(text: string): string | null {
  const key = text
    .slice(text.lastIndexOf("#") + 1)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return KEY.test(key) ? key : null;
}
