// A teacher's keys to her classes. Each is a setting, so sync and backups carry it.
import type { Admits } from "../engine/generated/classes.ts";
import { PREFIX, preferenceFamily } from "../lib/preference.ts";
import { device } from "./device.ts";

export type ClassKey = {
  token: string;
  title: string;
  admits: Admits;
  made: number;
  /** The id of the deck that was last set here. */
  deck?: string;
  /** It is left off the lists, and still opens the class. */
  away?: boolean;
};

export type KeptClass = ClassKey & { code: string };

export const CLASS_KEY = "class-key";

export const classKey = preferenceFamily<ClassKey | null>(CLASS_KEY, null, (value) => {
  const { token, title, admits, made } = (value ?? {}) as ClassKey;
  return [token, title, admits].every((text) => typeof text === "string") && Number.isFinite(made);
});

export function keepClassKey(code: string, key: Omit<ClassKey, "made">): void {
  const kept = classKey(code).get();
  const next = { made: Date.now(), ...kept, ...key };
  // A write that changes nothing would still outlive a deletion on another device.
  if (JSON.stringify(next) !== JSON.stringify(kept)) classKey(code).set(next);
}

/** The members of a family of settings that this device has stored. */
export function storedCodes(family: string): string[] {
  const prefix = `${PREFIX}${family}:`;
  try {
    const keys = Object.keys(device.local()).filter((key) => key.startsWith(prefix));
    // A longer key holds a damaged value that was set aside.
    return keys.map((key) => key.slice(prefix.length)).filter((code) => !code.includes(":"));
  } catch {
    return [];
  }
}

/** Every class, also those that were made for one piece of homework. */
export const keptClasses = (): KeptClass[] =>
  storedCodes(CLASS_KEY).flatMap((code) => {
    const key = classKey(code).get();
    return key ? [{ ...key, code }] : [];
  });

/** The classes that have a register, with 9B before 10A. */
export const namedClasses = () =>
  keptClasses()
    .filter(({ admits }) => admits === "code")
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
