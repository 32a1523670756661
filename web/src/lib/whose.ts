// Whose collection this page uses: the device's owner's, or that of the pupil whom the address
// names. It is chosen once, so nothing that is in memory can pass from one person to another.

/** `id` names the pupil's collection, and is no secret. Without a `syncKey` it has no copy. */
export type SignIn = {
  id: string;
  token: string;
  pupil: number;
  name: string;
  syncKey: string | null;
  /** Once the class has answered: its name, and when it last did. */
  className?: string;
  seen?: number;
};

export const signInKey = (code: string) => `tilenook-pupil-1:${code}`;

/** Who is signed in to a class on this device. If storage would not take it, the tab's name has. */
export function signInTo(code: string): SignIn | undefined {
  const key = signInKey(code);
  try {
    const inTab = window.name.startsWith(key);
    const text = inTab ? window.name.slice(key.length) : localStorage.getItem(key);
    return JSON.parse(`${text}`) ?? undefined;
  } catch {
    return undefined;
  }
}

const [, code, id] = /\/class\/([^/]+)\/as\/([^/]+)/.exec(globalThis.location?.pathname) ?? [];
const found = code ? signInTo(code) : undefined;

export type Pupil = SignIn & { code: string };

export const pupil: Pupil | undefined =
  code && found && found.id === id ? { ...found, code } : undefined;

export const prefixOf = (id: string) => `pupil-${id}/`;

const prefix = pupil ? prefixOf(pupil.id) : "";

/** These suit the screen and whoever sits at it, from the entrance on. */
const SHARED = /^tilenook:(language|theme|sound)$/;

/** The name under which this page's person has a database, a channel or an entry. */
export const storedName = (name: string) => (SHARED.test(name) ? name : prefix + name);

/** The reverse, which is empty for someone else's. */
export const plainName = (name: string) =>
  SHARED.test(name) ? name : name.startsWith(prefix) ? name.slice(prefix.length) : "";

/** A pupil's entries in a storage, as if they were all that it held. */
function ownPart(storage: Storage): Storage {
  if (!pupil) return storage;
  const methods = {
    getItem: (key: string) => storage.getItem(storedName(key)),
    setItem: (key: string, text: string) => storage.setItem(storedName(key), text),
    removeItem: (key: string) => storage.removeItem(storedName(key)),
  };
  const own = () => Object.keys(storage).filter((key) => key.startsWith(prefix));
  return new Proxy(methods as Storage, {
    get: (target, key: string) => target[key] ?? target.getItem(key),
    ownKeys: () => own().map(plainName),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

// Functions, because a browser that blocks storage throws on the very name.
export const local = () => ownPart(localStorage);
export const session = () => ownPart(sessionStorage);
