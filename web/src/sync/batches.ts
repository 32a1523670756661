// How items are cut into changes.
import { MOST_CHANGE_BYTES } from "../engine/generated/sync.ts";
import { type Item, splitKey } from "../storage/merge/items.ts";

/** A character takes three bytes at most, so this many fit a change however badly they deflate. */
const BATCH_CHARACTERS = Math.floor(MOST_CHANGE_BYTES / 4);
const BULKY_KINDS = ["picture", "game"];

/** Decks, reviews, keys and settings reach a new device ahead of pictures and games. */
export const comesFirst = (key: string): boolean => !BULKY_KINDS.includes(splitKey(key)[0]);

/** Some of an item's parts. `isLast` says that no more of them follow. */
type Slice = Item & { isLast: boolean };
export type Batch = { slices: Slice[]; first: boolean };

/** Keeps the items in order. A part that is larger than a batch gets one to itself. */
export async function* inBatches(items: AsyncIterable<Item>): AsyncGenerator<Batch> {
  let batch: Batch = { slices: [], first: true };
  let size = 0;
  for await (const item of items) {
    const first = comesFirst(item.key);
    for (const [slice, length] of slicesOf(item)) {
      if (first !== batch.first || size + length > BATCH_CHARACTERS) {
        if (batch.slices.length) yield batch;
        [batch, size] = [{ slices: [], first }, 0];
      }
      batch.slices.push(slice);
      size += length;
    }
  }
  if (batch.slices.length) yield batch;
}

function* slicesOf({ key, parts }: Item): Generator<[Slice, number]> {
  let taken: [string, unknown][] = [];
  let size = key.length;
  for (const part of Object.entries(parts)) {
    const { length } = JSON.stringify(part);
    if (taken.length && size + length > BATCH_CHARACTERS) {
      yield [{ key, parts: Object.fromEntries(taken), isLast: false }, size];
      [taken, size] = [[], key.length];
    }
    taken.push(part);
    size += length;
  }
  yield [{ key, parts: Object.fromEntries(taken), isLast: true }, size];
}

/** What a batch has to send. */
export const itemsOf = ({ slices }: Batch): Item[] =>
  slices.flatMap(({ key, parts }) => (Object.keys(parts).length ? [{ key, parts }] : []));
