import { reportUnreadableStorage, type StoredThing, setAside } from "../lib/notices.ts";
import { Store } from "../lib/store.ts";
import type { StoreName } from "./database.ts";
import type { Device } from "./device.ts";

export type Stored = { id: string; version: number };

export type Format<Item> = {
  store: StoreName;
  what: StoredThing;
  version: number;
  isSound(item: Item): boolean;
};

export function fits<Item extends Stored>(format: Format<Item>, item: unknown): item is Item {
  try {
    const { id, version } = item as Item;
    return typeof id === "string" && version === format.version && format.isSound(item as Item);
  } catch {
    return false;
  }
}

/** The things of one kind on this device. They stay in memory too, in case storage fails. */
export class Collection<Item extends Stored> {
  /** Null until they have been read. */
  readonly items = new Store<Item[] | null>(null);
  protected readonly known = new Map<string, Item>();
  private readonly otherTabs;
  private loading: Promise<void> | undefined;

  constructor(
    protected readonly device: Device,
    private readonly format: Format<Item>,
  ) {
    this.otherTabs = device.otherTabs(format.store);
    this.otherTabs.onmessage = ({ data: id }: MessageEvent<string>) => {
      if (this.loading && !this.isUnsaved(id)) void this.refresh(id);
    };
  }

  async all(): Promise<Item[]> {
    await this.loaded();
    return [...this.known.values()];
  }

  /** Says whether it reached the disk. If not, it will be tried again. */
  put(item: Item): Promise<boolean> {
    this.remember(item);
    return this.write(item.id, () =>
      this.device.database.run((connection) => connection.put(this.format.store, item, item.id)),
    );
  }

  async remove(id: string): Promise<void> {
    this.forget(id);
    await this.write(id, () =>
      this.device.database.run((connection) => connection.delete(this.format.store, id)),
    );
  }

  protected loaded(): Promise<void> {
    this.loading ??= this.load().then(() => this.items.set([...this.known.values()]));
    return this.loading;
  }

  protected write(id: string, change: () => Promise<unknown>): Promise<boolean> {
    return this.device.unsaved.attempt(this.writeKey(id), async () => {
      await change();
      this.tellOtherTabs(id);
    });
  }

  protected writeKey(id: string): string {
    return `${this.format.store}:${id}`;
  }

  protected isUnsaved(id: string): boolean {
    return this.device.unsaved.has(this.writeKey(id));
  }

  protected tellOtherTabs(id: string): void {
    this.otherTabs.postMessage(id);
  }

  protected remember(...items: Item[]): void {
    for (const item of items) this.known.set(item.id, item);
    this.publish();
  }

  protected forget(id: string): void {
    this.known.delete(id);
    this.publish();
  }

  /** Reads one item again, because another tab has changed it. */
  protected async refresh(id: string): Promise<void> {
    try {
      const stored = await this.device.database.run((one) => one.get(this.format.store, id));
      const item = stored === undefined ? undefined : await this.accept(id, stored);
      if (this.isUnsaved(id)) return;
      if (item) this.remember(item);
      else this.forget(id);
    } catch {
      // What is in memory stands.
    }
  }

  protected async load(): Promise<void> {
    try {
      const [keys, stored] = await this.device.database.run((connection) => {
        const reading = connection.transaction(this.format.store);
        const found = Promise.all([reading.store.getAllKeys(), reading.store.getAll()]);
        reading.commit();
        return found;
      });
      const items = await Promise.all(keys.map((key, at) => this.accept(`${key}`, stored[at])));
      for (const item of items) if (item && !this.known.has(item.id)) this.known.set(item.id, item);
    } catch {
      reportUnreadableStorage();
    }
  }

  /** Gives a stored value as an item, or sets it aside. */
  protected async accept(key: string, item: unknown): Promise<Item | undefined> {
    if (fits(this.format, item)) return item;
    const newer = Number((item as Stored | null)?.version) > this.format.version;
    setAside(key, this.format.what, newer, { item, belongings: await this.belongingsOf(key) });
    return undefined;
  }

  /** What else is stored for an item, to go with it when it is set aside. */
  protected async belongingsOf(_id: string): Promise<unknown> {
    return undefined;
  }

  private publish(): void {
    if (this.items.get()) this.items.set([...this.known.values()]);
  }
}
