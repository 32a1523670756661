// The device's pictures. Each is stored once, under the hash of its bytes, and a face holds only
// that name. A face keeps its data URL for as long as its picture cannot be stored.
import { PICTURE_NAME, PICTURE_TYPES } from "../engine/generated/deck.ts";
import { fromBase64 } from "../lib/base64.ts";
import { Store, useStore } from "../lib/store.ts";
import { asBase64 } from "../ui/sharing/files.ts";
import { type Device, device } from "./device.ts";

/** Data URLs by their names, as a file holds them. */
export type PictureTable = Record<string, string>;

const NAME = new RegExp(PICTURE_NAME, "g");
const DATA_URL = new RegExp(`^data:(${PICTURE_TYPES.join("|")});base64,`);
const DEEPEST = 64;
/** Drawn while a picture is read, since its description might give an answer away. */
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** The names in any value. They are sorted, so that their order tells nothing. */
export const pictureNames = (value: unknown): string[] =>
  [...new Set(JSON.stringify(value)?.match(NAME))].sort();

/** Changes each face's picture. Whatever holds no change is given back as the same object. */
function withEachPicture<Value>(
  value: Value,
  change: (picture: string) => string,
  depth = 0,
): Value {
  if (typeof value !== "object" || value === null) return value;
  if (depth > DEEPEST) throw new RangeError("This is nested too deeply.");
  let copy = value;
  for (const [key, old] of Object.entries(value)) {
    const isPicture = key === "picture" && typeof old === "string";
    const changed = isPicture ? change(old) : withEachPicture(old, change, depth + 1);
    if (Object.is(changed, old)) continue;
    if (copy === value) copy = Array.isArray(value) ? ([...value] as typeof copy) : { ...value };
    Object.assign(copy, { [key]: changed });
  }
  return copy;
}

export async function nameOf(url: string): Promise<string> {
  if (!DATA_URL.test(url)) throw new TypeError("This is no picture.");
  // Not crypto.subtle, which a page on plain http does not get.
  const { sha256 } = await import("@noble/hashes/sha2.js");
  const hash = sha256(fromBase64(url.slice(url.indexOf(",") + 1)));
  return `sha256:${Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export class Pictures {
  private readonly drawn = new Map<string | undefined, Store<string | undefined>>();
  /** The names of the data URLs that this page has stored. */
  private readonly stored = new Map<string, string>();
  /** Pictures that came by name and could not be stored. */
  private readonly unstored = new Map<string, string>();
  /** Every name that this page has met, and so may bring back with an undo. */
  private readonly held = new Set<string>();
  private readonly otherTabs;

  constructor(private readonly device: Device) {
    device.otherTabs("picture-sweep").onmessage = () => this.hold([...this.held]);
    this.otherTabs = device.otherTabs("pictures");
    this.otherTabs.onmessage = ({ data: name }) =>
      this.drawn.has(name) && this.read(name).then((url) => this.drawn.get(name)?.set(url));
  }

  /** What to draw for a face's picture. It is undefined until this device has the picture. */
  source(picture?: string): Store<string | undefined> {
    const known = this.drawn.get(picture);
    if (known) return known;
    const source = new Store(picture && DATA_URL.test(picture) ? picture : undefined);
    this.drawn.set(picture, source);
    if (picture?.startsWith("sha256:")) {
      source.set(BLANK);
      const show = (url?: string) => source.get() === BLANK && source.set(url);
      this.read(picture).then(show, () => show());
    }
    return source;
  }

  /** Stores the pictures in a value, and gives it with their names in place of their data URLs. */
  async named<Value>(value: Value): Promise<Value> {
    const found = new Set<string>();
    withEachPicture(value, (picture) => found.add(picture) && picture);
    for (const picture of found) {
      if (DATA_URL.test(picture)) await this.store(picture).catch(() => {});
      else this.held.add(picture);
    }
    if (found.size === 0) return value;
    return withEachPicture(value, (picture) => this.stored.get(picture) ?? picture);
  }

  /** Keeps a picture that came by name. Rejects unless it is the picture of that name. */
  async keep(name: string, picture: Blob | string): Promise<void> {
    const url =
      typeof picture === "string"
        ? picture
        : `data:${picture.type};base64,${await asBase64(picture)}`;
    if ((await nameOf(url)) !== name) throw new TypeError("This is another picture.");
    this.unstored.set(name, url);
    // The browser may have wiped what this page stored.
    this.stored.delete(url);
    this.drawn.get(name)?.set(url);
    await this.device.unsaved.attempt(name, () => this.store(url, name));
  }

  /** The names in a value whose pictures this device lacks, sorted. */
  async missing(value: unknown): Promise<string[]> {
    await this.hold(pictureNames(value));
    const here = await this.table(value).catch((): PictureTable => ({}));
    return pictureNames(value).filter((name) => !here[name]);
  }

  /** The pictures that a value names, so far as this device has them. */
  async table(value: unknown): Promise<PictureTable> {
    const found = pictureNames(value).map(async (name) => [name, await this.read(name)]);
    return Object.fromEntries((await Promise.all(found)).filter(([, url]) => url));
  }

  private async read(name: string): Promise<string | undefined> {
    const { pictureDatabase } = this.device;
    return this.unstored.get(name) ?? pictureDatabase.run((one) => one.get("pictures", name));
  }

  private async store(url: string, knownName?: string): Promise<void> {
    const name = knownName ?? this.stored.get(url) ?? (await nameOf(url));
    this.held.add(name);
    if (!this.stored.has(url))
      await this.device.pictureDatabase.run((connection) => {
        const change = connection.transaction(["pictures", "unnamed"], "readwrite");
        const put = change.objectStore("pictures").put(url, name);
        return Promise.all([put, change.objectStore("unnamed").delete(name), change.done]);
      });
    if (!this.stored.has(url)) this.otherTabs.postMessage(name);
    this.stored.set(url, name);
    this.unstored.delete(name);
    this.drawn.get(name)?.set(url);
  }

  /** Takes back a sweep's finding that nothing names these. */
  private async hold(names: string[]): Promise<void> {
    if (names.length === 0) return;
    for (const name of names) this.held.add(name);
    const taken = this.device.pictureDatabase.run((connection) => {
      const { store, done } = connection.transaction("unnamed", "readwrite");
      return Promise.all([...names.map((name) => store.delete(name)), done]);
    });
    await taken.catch(() => {});
  }
}

export const pictures = new Pictures(device);

/** An `src` for a face's own picture. Until the device has it, this is undefined. */
export const usePicture = (picture?: string) => useStore(pictures.source(picture));
