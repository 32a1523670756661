import type { IDBPDatabase } from "idb";
import { newId } from "../../lib/ids.ts";
import { reportUnreadableStorage, setAside } from "../../lib/notices.ts";
import { Store } from "../../lib/store.ts";
import { type Device, device } from "../device.ts";
import { Journal, type NoteKind } from "../journal.ts";
import { withSoundStage } from "../upgrades/forecasts.ts";
import { isPairProgress, joined, type Mark, type PairProgress, review } from "./reviewLog.ts";

/** What is known of a deck's pairs, by their ids. A pair that was never met has no entry. */
export type Progress = ReadonlyMap<string, PairProgress>;

type Change = { origin: string; pairs: PairProgress[] };

const STORE = "reviews";
const NOTES: NoteKind<Change> = {
  prefix: "tilenook-unsaved-reviews:",
  what: "reviews",
  isSound: ({ origin, pairs }) => typeof origin === "string" && pairs.every(isPairProgress),
};

const rowsOf = (origin: string) => IDBKeyRange.bound([origin], [origin, []]);

/** The logs of reviews on this device. They go by a deck's origin, which all its copies share. */
export class Reviews {
  private readonly decks = new Map<string, Store<Progress>>();
  private readonly readings = new Map<string, Promise<void>>();
  private readonly otherTabs;
  private readonly journal;
  private hasReadNotes = false;

  constructor(private readonly device: Device) {
    this.journal = new Journal(device.local, NOTES);
    this.otherTabs = device.otherTabs(STORE);
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change>) => this.remember(data);
  }

  /** A deck's progress so far as this page has it, which is all of it after `open`. */
  of(origin: string): Store<Progress> {
    const progress = this.decks.get(origin) ?? new Store<Progress>(new Map());
    this.decks.set(origin, progress);
    return progress;
  }

  async open(origin: string): Promise<Progress> {
    this.recoverNotes();
    if (!this.readings.has(origin)) this.readings.set(origin, this.read(origin));
    await this.readings.get(origin);
    return this.of(origin).get();
  }

  /** The same, and it is stored again if the browser has wiped it under this page. */
  async openAndKeep(origin: string): Promise<Progress> {
    const progress = await this.open(origin);
    const count = await this.device.reviewDatabase.run((one) => one.count(STORE, rowsOf(origin)));
    if (count < progress.size)
      await this.write(`${STORE}:${origin}`, { origin, pairs: [...progress.values()] });
    return progress;
  }

  /** Records how a day went for some pairs. */
  record(origin: string, day: number, marks: [pair: string, Mark][]): Promise<void> {
    return this.merge(
      origin,
      marks.map(([pair, mark]) => ({ pair, log: [review(day, mark)] })),
    );
  }

  /** Joins logs with ours. They count at once, and a write that fails is tried again. */
  async merge(origin: string, pairs: PairProgress[]): Promise<void> {
    const news = this.remember({ origin, pairs });
    if (news.length === 0) return;
    const [name, change] = [newId(), { origin, pairs: news }];
    // A forecast can be derived again.
    if (news.some(({ forecast }) => !forecast)) this.journal.note(name, change);
    await this.write(name, change);
  }

  /** Returns those of the pairs that told us something new. */
  private remember({ origin, pairs }: Change): PairProgress[] {
    const progress = new Map(this.of(origin).get());
    const news = pairs.filter((theirs) => {
      const ours = progress.get(theirs.pair);
      progress.set(theirs.pair, joined(ours, theirs));
      return progress.get(theirs.pair) !== ours;
    });
    if (news.length > 0) this.of(origin).set(progress);
    return news;
  }

  private write(name: string, change: Change): Promise<boolean> {
    return this.device.unsaved.attempt(name, async () => {
      await this.device.reviewDatabase.run((connection) => joinStored(connection, change));
      this.journal.forget([name]);
      this.otherTabs.postMessage(change);
    });
  }

  private async read(origin: string): Promise<void> {
    try {
      const stored = await this.device.reviewDatabase.run((one) =>
        one.getAll(STORE, rowsOf(origin)),
      );
      const pairs = stored.filter(isPairProgress).map(withSoundStage);
      if (pairs.length < stored.length)
        setAside(
          `${STORE}:${origin}`,
          "reviews",
          false,
          stored.filter((one) => !isPairProgress(one)),
        );
      this.remember({ origin, pairs });
    } catch {
      this.readings.delete(origin);
      reportUnreadableStorage();
    }
  }

  private recoverNotes(): void {
    if (this.hasReadNotes) return;
    this.hasReadNotes = true;
    for (const { name, ...change } of this.journal.notes()) {
      this.remember(change);
      void this.write(name, change);
    }
  }
}

/** Reads and writes in one transaction, so that two tabs cannot undo each other. */
async function joinStored(connection: IDBPDatabase, { origin, pairs }: Change): Promise<void> {
  const { store, done } = connection.transaction(STORE, "readwrite");
  const writes = pairs.map(async (theirs) => {
    const ours: unknown = await store.get([origin, theirs.pair]);
    await store.put(joined(isPairProgress(ours) ? ours : undefined, theirs), [origin, theirs.pair]);
  });
  await Promise.all([...writes, done]);
}

export const reviews = new Reviews(device);
