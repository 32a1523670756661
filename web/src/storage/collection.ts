import { Store } from "../lib/store.ts";
import { setAside } from "../lib/trouble.ts";
import { type StoreName, withDatabase } from "./database.ts";

export type Stored = { id: string; version: number };

type Hooks = {
  /** What else belongs to an item, to go with it when it is set aside. */
  belongings?: (id: string) => Promise<unknown>;
  beforeLoading?: () => Promise<void>;
};

/** The things of one kind on this device. They stay in memory too, in case storage fails. */
export class Collection<Item extends Stored> {
  /** Null until they have been read. */
  readonly items = new Store<Item[] | null>(null);
  private readonly known = new Map<string, Item>();
  private readonly otherTabs: BroadcastChannel;
  private loading: Promise<void> | undefined;

  constructor(
    private readonly store: StoreName,
    private readonly what: string,
    private readonly version: number,
    private readonly isSound: (item: Item) => boolean,
    private readonly hooks: Hooks = {},
  ) {
    this.otherTabs = new BroadcastChannel(`tilenook:${store}`);
    this.otherTabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
      if (!this.loading) return;
      const item = await withDatabase((database) => database.get(store, id));
      if (item === undefined) this.known.delete(id);
      else this.take(id, item);
      this.publish();
    };
  }

  accepts(item: unknown): item is Item {
    try {
      const { id, version } = item as Item;
      return typeof id === "string" && version === this.version && this.isSound(item as Item);
    } catch {
      return false;
    }
  }

  async all(): Promise<Item[]> {
    this.loading ??= this.load();
    await this.loading;
    return [...this.known.values()];
  }

  /** Takes note of an item that its owner is storing in some other way. */
  note(item: Item): void {
    this.known.set(item.id, item);
    this.publish();
  }

  tellOtherTabs(id: string): void {
    this.otherTabs.postMessage(id);
  }

  /** Says whether it reached the disk. */
  async put(item: Item): Promise<boolean> {
    this.note(item);
    const key = await withDatabase((database) => database.put(this.store, item, item.id));
    this.otherTabs.postMessage(item.id);
    return key !== undefined;
  }

  async remove(id: string): Promise<void> {
    this.known.delete(id);
    this.publish();
    await withDatabase((database) => database.delete(this.store, id));
    this.otherTabs.postMessage(id);
  }

  private async load(): Promise<void> {
    await this.hooks.beforeLoading?.();
    const [keys = [], items = []] =
      (await withDatabase((database) => {
        const reading = database.transaction(this.store);
        const found = Promise.all([reading.store.getAllKeys(), reading.store.getAll()]);
        reading.commit();
        return found;
      })) ?? [];
    for (const [at, key] of keys.entries()) {
      if (!this.known.has(`${key}`)) this.take(`${key}`, items[at]);
    }
    this.items.set([...this.known.values()]);
  }

  private take(key: string, item: unknown): void {
    if (this.accepts(item)) return void this.known.set(key, item);
    const newer = Number((item as Stored | null)?.version) > this.version;
    void Promise.resolve(this.hooks.belongings?.(key)).then((belongings) =>
      setAside(key, this.what, newer, { item, belongings }),
    );
  }

  private publish(): void {
    if (this.items.get()) this.items.set([...this.known.values()]);
  }
}
