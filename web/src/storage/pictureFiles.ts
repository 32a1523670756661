// A deck or a record as it travels: with each of its pictures once, in a table beside it.
import type { GameRecord } from "../engine/generated/core.ts";
import type { Deck } from "../engine/generated/deck.ts";
import { download } from "../ui/sharing/files.ts";
import { type PictureTable, pictures } from "./pictures.ts";
import { withIds } from "./upgrades/decks.ts";

/** The versions that brought the table. Without one, older programs can still read the file. */
const WITH_TABLE = { "tilenook-deck": 3, "tilenook-record": 2 };

export async function withPictures<Value extends Deck | GameRecord>(value: Value): Promise<Value> {
  const table = await pictures.table(value);
  if (Object.keys(table).length === 0) return value;
  return { ...value, version: WITH_TABLE[value.format], pictures: table };
}

/** What is set aside may have any shape, so its pictures go beside it. */
export async function downloadSetAside(content: unknown): Promise<void> {
  const table = await pictures.table(content).catch(() => ({}));
  download("tilenook-set-aside.json", JSON.stringify({ content, pictures: table }));
}

/** A face whose picture is damaged shows its description. */
async function keepAll(table: PictureTable = {}): Promise<void> {
  for (const [name, url] of Object.entries(table)) await pictures.keep(name, url).catch(() => {});
}

export async function takeInDeck(deck: Deck): Promise<Deck> {
  await keepAll(deck.pictures);
  // The ids come first, since those that are left out of an older file derive from its data URLs.
  return pictures.named(withIds(deck));
}

export async function takeInRecord({ pictures: table, ...record }: GameRecord) {
  await keepAll(table);
  return pictures.named<GameRecord>({ ...record, version: 1 });
}
