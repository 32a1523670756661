// All that a device holds, as items, and the one merge by which anything from elsewhere joins it.
import { digest } from "../../lib/ids.ts";
import { setAside } from "../../lib/notices.ts";
import { Signal } from "../../lib/store.ts";
import { type Device, device } from "../device.ts";
import type { Save, SavedGame } from "../games/save.ts";
import { followDeckIds } from "../upgrades/deckIds.ts";
import { Bin, type BinRow } from "./bin.ts";
import { canonical, type Item, isEmpty, isSame, type Kind, type Parts, splitKey } from "./items.ts";
import { kindsOn } from "./kinds.ts";
import {
  isMarker,
  joinStates,
  liveAndDeleted,
  markersOver,
  type State,
  stateOf,
  thingsIn,
  withDeleted,
  withRestored,
} from "./markers.ts";

export type Fault = { key: string; title?: string; newer: boolean };

export type Merged = {
  changed: string[];
  /** For each kind, how many things this device did not have. */
  added: Record<string, number>;
  /** The items that are now here just as they came, with their marks. */
  arrived: [key: string, mark: string][];
  faults: Fault[];
};

export type Deleted = {
  key: string;
  thing: Parts;
  what: "deck" | "game" | "key";
  title?: string;
  save?: Save;
  at: number;
};

/** An item, what of it is in its kind's store, and what of it is in the bin. */
type Held = { key: string; kind: Kind; id: string; state: State; live: Parts; row?: BinRow };

const NEWER = "newer";

class WholeCollection {
  /** The key of each item that changes, in this tab or another. */
  readonly changed = new Signal<string>();
  private readonly kinds: Map<string, Kind>;
  private readonly bin: Bin;
  private queue: Promise<unknown> | undefined;

  constructor(
    private readonly device: Device,
    private readonly now: () => number,
  ) {
    this.kinds = kindsOn(device);
    this.bin = new Bin(device);
    this.bin.otherTabs.onmessage = ({ data }) => this.changed.emit(data);
    for (const [name, kind] of this.kinds) kind.watch((id) => this.changed.emit(`${name}:${id}`));
  }

  /** Every key, small things first, with a text that changes with its item. It reads no record. */
  marks(): Promise<Map<string, string>> {
    return this.inTurn(async () => {
      const marks = new Map<string, string>();
      for (const [name, kind] of this.kinds)
        for (const [id, mark] of await kind.marks()) marks.set(`${name}:${id}`, mark);
      for (const [key, { content, markers }] of await this.bin.all())
        marks.set(key, `${marks.get(key) ?? ""} ${digest(canonical([content, markers]))}`);
      return marks;
    });
  }

  async keys(): Promise<string[]> {
    return [...(await this.marks()).keys()];
  }

  /** Whether there is a deck, a key or a finished game. */
  async hasWork(): Promise<boolean> {
    for (const kind of this.kinds.values()) if (await kind.hasWork?.()) return true;
    return false;
  }

  /** Those that are not here are left out. */
  read(keys: string[]): Promise<Item[]> {
    return this.inTurn(async () => {
      const inBin = new Set(await this.bin.keys());
      const known = keys.filter((key) => this.kinds.has(splitKey(key)[0]));
      return (await Promise.all(known.map((key) => this.load(key, inBin.has(key)))))
        .map(({ key, state }) => ({ key, parts: { ...state.content, ...state.markers } }))
        .filter(({ parts }) => !isEmpty(parts));
    });
  }

  /** Rejects unless all that is sound has been stored. With `bringBack`, deletions give way. */
  merge(items: Item[], { bringBack = false } = {}): Promise<Merged> {
    return this.inTurn(() => this.mergeNow(items, bringBack));
  }

  /** Deletes an item, or the one `thing` in it. */
  remove(key: string, thing?: Parts): Promise<void> {
    return this.inTurn(async () => {
      const held = await this.load(key);
      const { content, markers } = held.state;
      if (isEmpty(held.live)) return;
      const marked = withDeleted(held.kind, markers, thing ?? content, this.now());
      await this.store(held, { content, markers: marked });
    });
  }

  /** What can still be brought back, the latest first. */
  deleted(): Promise<Deleted[]> {
    return this.inTurn(async () => {
      const all = await Promise.all((await this.bin.keys()).map((key) => this.load(key)));
      return all.flatMap(deletedIn).sort((a, b) => b.at - a.at);
    });
  }

  async restore({ key, thing }: Deleted): Promise<void> {
    await this.merge([{ key, parts: thing }], { bringBack: true });
  }

  /** Drops what has been deleted for long enough, which a merge may have brought again. */
  ageBin(): Promise<void> {
    return this.inTurn(() => this.bin.age(this.now()));
  }

  /** Empties this device, and leaves no marker. The page must then be loaded again. */
  clear(): Promise<void> {
    return this.inTurn(async () => {
      const { database, reviewDatabase, pictureDatabase, collectionDatabase } = this.device;
      for (const each of [database, reviewDatabase, pictureDatabase, collectionDatabase])
        await each.run((one) => Promise.all([...one.objectStoreNames].map((s) => one.clear(s))));
      for (const storage of [this.device.local(), this.device.session()])
        for (const key of Object.keys(storage))
          if (/^tilenook(?!-sync)/.test(key)) storage.removeItem(key);
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.queue ??= this.tidy().catch(() => {});
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Ages the bin, and takes in what was too new for the version that received it. */
  private async tidy(): Promise<void> {
    await this.bin.age(this.now());
    const { collectionDatabase } = this.device;
    for (const name of await collectionDatabase.run((one) => one.getAllKeys(NEWER))) {
      const item = await collectionDatabase.run((one) => one.get(NEWER, name));
      if ((await this.mergeNow([item], false)).faults.length === 0)
        await collectionDatabase.run((one) => one.delete(NEWER, name));
    }
  }

  private async mergeNow(items: Item[], bringBack: boolean): Promise<Merged> {
    const result: Merged = { changed: [], added: {}, arrived: [], faults: [] };
    const incoming = new Map<string, State>();
    for (const item of items) {
      const theirs = await this.soundPartOf(item, result.faults);
      if (!theirs) continue;
      const earlier = incoming.get(item.key) ?? stateOf({});
      incoming.set(item.key, joinStates(...this.locate(item.key), earlier, theirs));
    }
    function count(key: string, added: number): void {
      const [name] = splitKey(key);
      result.changed.push(key);
      result.added[name] = (result.added[name] ?? 0) + Math.max(added, 0);
    }
    const inBin = new Set(await this.bin.keys());
    for (const [name, kind] of this.kinds) {
      const ofKind = [...incoming].filter(([key]) => splitKey(key)[0] === name);
      const plain = ofKind
        .filter(([key, { markers }]) => isEmpty(markers) && !inBin.has(key))
        .map(([key, { content }]): [string, Parts] => [splitKey(key)[1], content]);
      const added = plain.length > 0 ? await kind.addAll?.(plain) : undefined;
      for (const [key, theirs] of ofKind) {
        const mark = added?.get(splitKey(key)[1]);
        if (mark !== undefined) {
          result.arrived.push([key, mark]);
          count(key, 1);
          continue;
        }
        const held = await this.load(key, inBin.has(key));
        const state = joinStates(kind, held.id, held.state, theirs);
        if (bringBack) state.markers = withRestored(kind, state.markers, theirs.content);
        if (isSame(state, held.state)) continue;
        const live = await this.store(held, state);
        count(key, thingsIn(kind, live).length - thingsIn(kind, held.live).length);
      }
    }
    if (this.device === device && result.changed.length > 0) await followDeckIds();
    // The stores keep a failed write in memory, where it would pass for a merged one.
    await this.device.unsaved.retry();
    if (this.device.unsaved.cause.get()) throw new Error("The merge could not be stored.");
    return result;
  }

  /** Sets aside what fails its check. */
  private async soundPartOf(item: Item, faults: Fault[]): Promise<State | undefined> {
    const key = `${item?.key}`;
    const [name, id] = splitKey(key);
    const kind = this.kinds.get(name);
    const { content, markers } = stateOf(Object(item?.parts));
    const passes = (check: () => unknown) => (async () => check())().catch(() => undefined);
    const things = kind ? thingsIn(kind, content) : [];
    const checks = await Promise.all(things.map((one) => passes(() => kind?.isSound(one, id))));
    const areMarkersSound = await passes(() => Object.values(markers).every(isMarker));
    if (kind && areMarkersSound && checks.every(Boolean)) return { content, markers };

    const newer = kind ? Boolean(await passes(() => kind.isNewer?.(content))) : /^\w+:/.test(key);
    const title = await passes(() => kind?.title?.(content));
    faults.push({ key, newer, ...(typeof title === "string" && { title }) });
    const what = name === "deck" || name === "game" || name === "reviews" ? name : "setting";
    // What is set aside goes into the next backup, which something nested without end would stop.
    const text = await passes(() => JSON.stringify(item));
    if (text && name !== "picture") setAside(key, what, newer, item);
    if (text && newer)
      await this.device.collectionDatabase.run((one) => one.put(NEWER, item, digest(`${text}`)));
    const sound = things.filter((_, at) => checks[at]).flatMap(Object.entries);
    return kind && { content: Object.fromEntries(sound), markers: areMarkersSound ? markers : {} };
  }

  private locate(key: string): [Kind, id: string] {
    const [name, id] = splitKey(key);
    const kind = this.kinds.get(name);
    if (!kind) throw new TypeError(`No kind of item is called ${name}.`);
    return [kind, id];
  }

  private async load(key: string, mayBeInBin = true): Promise<Held> {
    const [kind, id] = this.locate(key);
    // In this order, what another tab is deleting is never taken for something that was put back.
    const row = mayBeInBin ? await this.bin.get(key) : undefined;
    const live = await kind.read(id);
    if (!row) return { key, kind, id, live, state: { content: live, markers: {} } };
    // What is in its store in spite of a marker was put back, as Undo does.
    const markers = row.isErasing ? row.markers : withRestored(kind, row.markers, live);
    const state = { content: kind.join(live, row.content, id), markers };
    const held = { key, kind, id, live, row, state };
    const isSettled = !row.isErasing && isSame(row.content, liveAndDeleted(kind, state)[1]);
    if (isSettled && isSame(markers, row.markers)) return held;
    return { ...held, live: await this.store(held, state), row: await this.bin.get(key) };
  }

  /** Gives what is alive. At every step, each thing is in its store or in the bin. */
  private async store({ key, kind, id, live: before, row }: Held, state: State): Promise<Parts> {
    const [live, deleted] = liveAndDeleted(kind, state);
    const { markers } = state;
    const [, doomed] = liveAndDeleted(kind, { content: before, markers });
    const since = row && isSame(row.markers, markers) ? row : { age: 0, agedAt: this.now() };
    const { age, agedAt } = since;
    const next: BinRow = { version: 1, content: deleted, markers, age, agedAt };
    if (!isEmpty(doomed)) {
      await this.bin.put(key, { ...next, content: state.content, isErasing: true });
      // What a later state is about to replace need not go first.
      const outlives = (thing: Parts) =>
        isSame(kind.join(live, thing, id), kind.join(live, {}, id));
      for (const thing of thingsIn(kind, doomed))
        if (!outlives(thing)) await kind.erase?.(id, thing);
    }
    if (!isEmpty(live) && !isSame(live, before)) await kind.write(id, live);
    if (!isEmpty(markers)) await this.bin.put(key, next);
    this.changed.emit(key);
    return live;
  }
}

function deletedIn({ key, kind, state }: Held): Deleted[] {
  const [name] = splitKey(key);
  const what = name === "deck" || name === "game" ? name : "key";
  return thingsIn(kind, state.content).flatMap((thing) => {
    const [[, marker] = []] = markersOver(kind, state.markers, thing);
    const save = what === "game" ? (Object.values(thing)[0] as SavedGame).save : undefined;
    return marker ? { key, thing, what, title: kind.title?.(thing), save, at: marker.at } : [];
  });
}

export const collectionOn = (device: Device, now = () => Date.now()) =>
  new WholeCollection(device, now);

export const collection = collectionOn(device);
