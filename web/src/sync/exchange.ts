// Pulling, pushing and compacting one copy.
import { PICTURE_NAME } from "../engine/generated/deck.ts";
import { type Head, MOST_CHANGE_BYTES } from "../engine/generated/sync.ts";
import { digest } from "../lib/ids.ts";
import type { Merged } from "../storage/merge/collection.ts";
import { canonical, type Item, isEmpty, type Parts } from "../storage/merge/items.ts";
import { stateOf } from "../storage/merge/markers.ts";
import { type Batch, comesFirst, inBatches, itemsOf } from "./batches.ts";
import { type Digests, type Ledger, type Linked, type Reading, UNREAD } from "./ledger.ts";
import { type Change, fingerprint, proofOf, seal, unseal } from "./sealing.ts";
import { type Page, RemoteCopy, type Sealed, type Send } from "./server.ts";
import { codeOf, type Skipped, SyncError } from "./status.ts";

/** What sync needs of the collection. */
type Holdings = {
  /** For each item, a text that differs whenever the stored item does. */
  marks(): Promise<Map<string, string>>;
  read(keys: string[]): Promise<Item[]>;
  merge(items: Item[]): Promise<Pick<Merged, "arrived" | "faults">>;
  deleted(): Promise<{ key: string }[]>;
  ageBin(): Promise<void>;
  hasWork(): Promise<boolean>;
  clear(): Promise<void>;
};

export type Surroundings = { holdings: Holdings; send: Send; build: string };

const KEYS_AT_A_READ = 25;
const MOST_REREADS = 2;
const PICTURES = new RegExp(PICTURE_NAME, "g");
/** Among an item's digests, that of the markers with which this device last sent it whole. */
const SENT_WHOLE = "deleted";

export const copyOf = (send: Send, key: string) => new RemoteCopy(send, proofOf(key));

/** Opens a page's changes, and tells those that cannot be used from the others. */
async function open(key: string, page: Page) {
  const found = { items: [] as Item[], lost: [] as string[], damaged: [] as string[] };
  const skipped: Skipped[] = [];
  const opened = await Promise.all(page.changes.map(({ sealed }) => unseal(key, sealed)));
  for (const [at, { number, sealed }] of page.changes.entries()) {
    const change = opened[at] ?? "damaged";
    if (change === "damaged") found.damaged.push(fingerprint(sealed));
    if (typeof change === "string") skipped.push({ change: number, newer: change === "newer" });
    else {
      for (const item of change.items) found.items.push(item);
      found.lost.push(...(change.lost ?? []));
    }
  }
  return { ...found, skipped };
}

/** Merges what a copy holds after a cursor, and notes nothing. Gives the cursor that it reached. */
export async function drain(
  { holdings, send }: Surroundings,
  from: { key: string; cursor: string; onlyFirst?: boolean },
  checkStillWanted: () => Promise<void> = async () => {},
): Promise<string> {
  const copy = copyOf(send, from.key);
  for (let { cursor } = from; ; ) {
    const page = await copy.page(cursor, from.onlyFirst);
    const { items } = await open(from.key, page);
    await checkStillWanted();
    if (items.length) await holdings.merge(items);
    cursor = page.cursor;
    if (cursor === page.head.cursor) return cursor;
  }
}

/** The keys of the items that have changed since the server had them, with their marks. */
export function changedSince(kept: Map<string, string>, marks: Map<string, string>) {
  return new Map([...marks].filter(([key, mark]) => kept.get(key) !== mark));
}

export class Exchange {
  head: Head = { cursor: "", changes: 0, bytes: 0 };
  /** Items with a part that no change can hold. */
  readonly tooLarge = new Set<string>();
  /** The digests of the markers of the items that are being sent whole. */
  private readonly revived = new Map<string, string>();
  /** The keys of the pictures that the changes read so far name. */
  private readonly pictures = new Set<string>();
  private deletedKeys: Set<string> | undefined;
  private readonly key: string;
  private readonly copy: RemoteCopy;

  constructor(
    private readonly around: Surroundings,
    private readonly ledger: Ledger<Linked>,
  ) {
    this.key = ledger.standing.key;
    this.copy = copyOf(around.send, this.key);
  }

  private get reading(): Reading {
    return this.ledger.standing.reading;
  }

  /** Reads to the copy's end. `onFirst` is called as soon as its decks and keys are here. */
  async pull(onFirst: () => void = () => {}): Promise<void> {
    const { outdatedBuild = this.around.build } = this.reading;
    if (outdatedBuild !== this.around.build) await this.startAfresh();
    let isHurried = false;
    const hurry = async () => {
      const from = { key: this.key, cursor: this.reading.cursor, onlyFirst: true };
      if (!isHurried) await drain(this.around, from, () => this.ledger.checkNotOvertaken());
      isHurried = true;
      onFirst();
    };
    if (!this.reading.cursor && (await this.copy.make()).cursor) await hurry();
    await this.readOn(hurry);
    onFirst();
    if (await this.needsSweptPicture()) {
      await this.startAfresh();
      await this.readOn();
    }
    // The copy was compacted behind the cursor, by a device that may have had more or less.
    for (let tries = MOST_REREADS; tries > 0 && !this.addsUp(); tries--) {
      await this.startAfresh();
      await this.readOn();
    }
    // The server's own figures are off, as after damage to its database.
    if (!this.addsUp()) {
      const { changes, bytes } = this.head;
      await this.ledger.commit({
        ...this.ledger.standing,
        reading: { ...this.reading, changes, bytes },
      });
    }
  }

  /** Sends the parts that the server lacks. */
  async push(): Promise<void> {
    const [kept, marks] = await Promise.all([this.ledger.marks(), this.around.holdings.marks()]);
    const gone = [...kept.keys()].filter((key) => !marks.has(key));
    // A deletion leaves a marker. So the browser has lost these, and the copy can give them back.
    if (gone.some(comesFirst)) return this.readAgain().then(() => this.push());
    if (gone.length)
      await this.ledger.commit(this.ledger.standing, { marks: gone.map((key) => [key, null]) });
    const changed = changedSince(kept, marks);
    this.deletedKeys = undefined;
    for await (const batch of inBatches(this.lacking([...changed.keys()])))
      await this.sendBatch(batch, changed);
    const { toReport } = this.reading;
    if (toReport.length) {
      await this.copy.append(await seal(this.key, { items: [], lost: toReport }), false);
      await this.pull();
    }
  }

  /** Puts what this device has in place of the copy's changes, unless it cannot hold all of them. */
  async compact(): Promise<void> {
    // Read whole once more, the copy has nothing that the collection lacks.
    await this.readAgain();
    if (this.reading.outdatedBuild) return;
    await this.around.holdings.ageBin();
    const { cursor } = this.reading;
    let bytes = 0;
    const pieces: string[] = [];
    const keys = [...(await this.around.holdings.marks()).keys()];
    for await (const batch of inBatches(this.items(keys))) {
      const sealed = await seal(this.key, { items: itemsOf(batch) });
      if (sealed.length > MOST_CHANGE_BYTES) continue;
      pieces.push((await this.copy.upload(sealed, batch.first)).digest);
      bytes += sealed.length;
    }
    // A device that was cleared meanwhile must not replace the copy with what is left on it.
    await this.ledger.checkNotOvertaken();
    if (!pieces.length) return;
    this.head = await this.copy.compact({ up_to: cursor, pieces });
    const size = this.reading.size - this.reading.replaced;
    const reading = { ...UNREAD, cursor, changes: pieces.length, bytes, size };
    await this.ledger.commit({ ...this.ledger.standing, reading });
  }

  private addsUp(): boolean {
    return this.reading.changes === this.head.changes && this.reading.bytes === this.head.bytes;
  }

  /** No device sends a picture that the copy has, though this one may have swept it since. */
  private async needsSweptPicture(): Promise<boolean> {
    if (!this.pictures.size) return false;
    const kept = await this.ledger.marks();
    const digests = await this.ledger.digests([...this.pictures].filter((key) => !kept.has(key)));
    const inCopy = [...digests].flatMap(([key, known]) => (known.size ? key : []));
    return (await this.around.holdings.read(inCopy)).length < inCopy.length;
  }

  private async readOn(beforeLongRead?: () => Promise<void>): Promise<void> {
    do {
      const page = await this.nextPage();
      this.head = page.head;
      if (page.from_start && this.reading.cursor) await this.startAfresh();
      if (page.cursor !== page.head.cursor) await beforeLongRead?.();
      if (page.changes.length) await this.take(page);
    } while (this.reading.cursor !== this.head.cursor);
  }

  private startAfresh(): Promise<void> {
    return this.ledger.commit({ ...this.ledger.standing, reading: UNREAD }, { afresh: true });
  }

  private async readAgain(): Promise<void> {
    await this.startAfresh();
    await this.pull();
  }

  private async nextPage(): Promise<Page> {
    try {
      return await this.copy.page(this.reading.cursor);
    } catch (error) {
      if (codeOf(error) !== "no-copy") throw error;
      // It has lapsed, or the server was restored from before it was made.
      await this.copy.make();
      return this.copy.page(this.reading.cursor);
    }
  }

  private async take(page: Page): Promise<void> {
    const { items, lost, damaged, skipped } = await open(this.key, page);
    await this.ledger.checkNotOvertaken();
    const { arrived, faults } = await this.around.holdings.merge(items);
    const { mended } = this.ledger.standing;
    const unmended = (one: string) => !mended.includes(one);
    const fresh = [...damaged, ...lost].filter(unmended);
    const standing = { ...this.ledger.standing, mended: [...new Set([...mended, ...fresh])] };
    if (lost.some((one) => unmended(one) && !damaged.includes(one)))
      return this.ledger.commit({ ...standing, reading: UNREAD }, { afresh: true });
    const faulty = new Set(faults.map(({ key }) => key));
    const sound = items.filter(({ key }) => !faulty.has(key));
    const { reading, digests } = await this.noting(sound, page.cursor, page.changes);
    const earlier = reading.skipped.filter((one) => !("key" in one && faulty.has(one.key)));
    reading.skipped = [...earlier, ...skipped, ...faults];
    const toReport = [...reading.toReport, ...damaged.filter(unmended)];
    reading.toReport = toReport.filter((one) => !lost.includes(one));
    if (reading.skipped.some(({ newer }) => newer)) reading.outdatedBuild = this.around.build;
    // What arrived whole need not be read back to learn that the server has it.
    const marks = arrived.filter(([key]) => !faulty.has(key));
    await this.ledger.commit({ ...standing, reading }, { digests, marks });
  }

  /** What the ledger should hold once changes with these items are known to be in the copy. */
  private async noting(items: Item[], cursor: string, changes: { sealed: Sealed }[]) {
    const reading = { ...this.reading, cursor, changes: this.reading.changes + changes.length };
    for (const { sealed } of changes) reading.bytes += sealed.length;
    const digests = await this.ledger.digests(items.map(({ key }) => key));
    for (const { key, parts } of items) {
      const known = digests.get(key) as Digests;
      for (const [name, value] of Object.entries(parts)) {
        // Not its canonical form, which is slow. Another order of fields only costs one resend.
        const text = JSON.stringify(value);
        for (const picture of text.match(PICTURES) ?? []) this.pictures.add(`picture:${picture}`);
        const earlier = known.get(name) ?? [];
        // The one before is kept too, since the join may leave this device's value as it was.
        known.set(name, [...earlier.slice(-1), digest(text)]);
        reading.size += text.length;
        if (earlier.length) reading.replaced += text.length;
      }
    }
    return { reading, digests };
  }

  private async *items(keys: string[]): AsyncGenerator<Item> {
    for await (const { items } of this.inGroups(keys)) yield* items;
  }

  /** Each of these items, with only the parts that the server lacks. */
  private async *lacking(keys: string[]): AsyncGenerator<Item> {
    for await (const { group, items } of this.inGroups(keys)) {
      const digests = await this.ledger.digests(group);
      const read = new Map(items.map(({ key, parts }) => [key, parts]));
      for (const key of group) {
        const all = read.get(key) ?? {};
        const known = (await this.isRevived(key, all, digests.get(key))) ? null : digests.get(key);
        const parts = Object.entries(all).filter(
          ([name, value]) => !known?.get(name)?.includes(digest(JSON.stringify(value))),
        );
        yield { key, parts: Object.fromEntries(parts) };
      }
    }
  }

  /** Whether it has outlived a deletion. Other devices may then have dropped its older parts. */
  private async isRevived(key: string, parts: Parts, known?: Digests): Promise<boolean> {
    const { content, markers } = stateOf(parts);
    if (isEmpty(markers) || isEmpty(content)) return false;
    const ofMarkers = digest(canonical(markers));
    if (known?.get(SENT_WHOLE)?.includes(ofMarkers)) return false;
    this.deletedKeys ??= new Set((await this.around.holdings.deleted()).map(({ key }) => key));
    if (this.deletedKeys.has(key)) return false;
    this.revived.set(key, ofMarkers);
    return true;
  }

  private async *inGroups(keys: string[]) {
    const ordered = keys.toSorted((a, b) => Number(comesFirst(b)) - Number(comesFirst(a)));
    for (let at = 0; at < ordered.length; at += KEYS_AT_A_READ) {
      const group = ordered.slice(at, at + KEYS_AT_A_READ);
      yield { group, items: await this.around.holdings.read(group) };
    }
  }

  private async sendBatch(batch: Batch, changed: Map<string, string>): Promise<void> {
    const change: Change = { items: itemsOf(batch) };
    const marks = batch.slices
      .filter(({ key, isLast }) => isLast && !this.tooLarge.has(key))
      .map(({ key }): [string, string] => [key, changed.get(key) ?? ""]);
    if (!change.items.length) return this.ledger.commit(this.ledger.standing, { marks });
    const sealed = await seal(this.key, change);
    if (sealed.length > MOST_CHANGE_BYTES) {
      for (const { key } of change.items) this.tooLarge.add(key);
      return;
    }
    await this.ledger.checkNotOvertaken();
    const { previous, cursor, head } = await this.copy.append(sealed, batch.first);
    const isLevel =
      previous === this.reading.cursor && head.bytes === this.reading.bytes + sealed.length;
    // Something else came between. The next attempt reads that, and then this change too.
    if (!isLevel) throw new SyncError("stale");
    this.head = head;
    const { reading, digests } = await this.noting(change.items, cursor, [{ sealed }]);
    for (const [key] of marks) {
      const ofMarkers = this.revived.get(key);
      if (ofMarkers) digests.get(key)?.set(SENT_WHOLE, [ofMarkers]);
    }
    await this.ledger.commit({ ...this.ledger.standing, reading }, { digests, marks });
  }
}
