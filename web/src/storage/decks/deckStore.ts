// The decks of one device. Each change is stored as a small row of its own, and a deck is the join
// of its rows. So a keystroke writes one pair, and two tabs cannot write over each other.
import { digest, newId } from "../../lib/ids.ts";
import { reportUnreadableStorage, setAside } from "../../lib/notices.ts";
import { Store } from "../../lib/store.ts";
import type { Device } from "../device.ts";
import { Journal, type NoteKind } from "../journal.ts";
import { isEmpty, type Parts } from "../merge/items.ts";
import { sweepPictures } from "../pictureSweep.ts";
import { pictures } from "../pictures.ts";
import { becoming, type Edit, partsOf, storedAs, touch } from "./deckEdits.ts";
import { idOfDeck } from "./deckFormat.ts";
import {
  DECK_VERSION,
  deckIn,
  deckRules,
  newsIn,
  type StoredDeck,
  storedRow,
} from "./deckParts.ts";

const STORE = "decks";
/** More rows than this are folded into one. */
const MOST_ROWS = 200;
/** Long enough for a page to have done what it was opened for. */
const SWEEP_DELAY_MS = 30_000;

/** A larger row, such as a long list's first, would crowd all else out of local storage. */
const MOST_PARTS_NOTED = 2000;
const NOTES: NoteKind<{ origin: string; row: unknown }> = {
  prefix: "tilenook-unsaved-deck:",
  what: "deck",
  isSound: ({ origin }) => typeof origin === "string",
};

type Key = [origin: string, row: string];

/** `rows` are the stored ones that `parts` take in, and `unsaved` those that are on their way. */
type Kept = { parts: Parts; deck?: StoredDeck; rows: Set<string>; unsaved: Set<string> };

function partsIn(key: IDBValidKey, row: unknown): Parts | undefined {
  const { version, parts } = Object(row);
  try {
    if (Array.isArray(key) && version === DECK_VERSION && deckRules.isSound(parts)) return parts;
  } catch {
    // It is set aside below.
  }
  setAside(`${key}`, "deck", version > DECK_VERSION, { item: row });
  return undefined;
}

export class DeckStore {
  /** Null until they have been read. */
  readonly items = new Store<StoredDeck[] | null>(null);
  private readonly kept = new Map<string, Kept>();
  private readonly writer = digest(newId());
  private readonly otherTabs;
  private readonly journal;
  private loading: Promise<void> | undefined;

  constructor(private readonly device: Device) {
    this.journal = new Journal(device.local, NOTES);
    this.otherTabs = device.otherTabs(STORE);
    this.otherTabs.onmessage = ({ data: origin }: MessageEvent<string>) => {
      // If this fails, what is in memory stands.
      if (this.loading) this.read(origin).catch(() => {});
    };
  }

  async all(): Promise<StoredDeck[]> {
    this.loading ??= this.load()
      .catch(reportUnreadableStorage)
      .then(() => {
        this.recoverNotes();
        this.items.set(this.shown());
      });
    await this.loading;
    return this.items.get() ?? [];
  }

  async origins(): Promise<string[]> {
    await this.all();
    const keys = await this.device.database.run((one) => one.getAllKeys(STORE));
    const stored = keys.flatMap((key) => (Array.isArray(key) ? `${key[0]}` : []));
    const held = [...this.kept].flatMap(([origin, { parts }]) => (isEmpty(parts) ? [] : origin));
    return [...new Set([...stored, ...held])];
  }

  /** A deck's parts, with whatever another tab has stored. */
  async read(origin: string): Promise<Parts> {
    await this.all();
    const kept = this.of(origin);
    const known = new Set(kept.rows);
    const { keys, rows } = await this.device.database.run(async (connection) => {
      const { store } = connection.transaction(STORE);
      const keys = (await store.getAllKeys(IDBKeyRange.bound([origin], [origin, []]))) as Key[];
      const fresh = keys.filter(([, row]) => !known.has(row));
      const rows = fresh.map(async (key) => [key, await store.get(key)] as const);
      return { keys, rows: await Promise.all(rows) };
    });
    // It was erased meanwhile.
    if (this.kept.get(origin) !== kept) return this.of(origin).parts;
    const stored = new Set(keys.map(([, row]) => row));
    const gone = [...known].filter((row) => !stored.has(row) && kept.rows.delete(row));
    const fresh = rows.map(([key, row]) => this.take(key, row) ?? {});
    if (kept.rows.size + kept.unsaved.size === 0) this.kept.delete(origin);
    // An edit that outlived a wipe or a deletion needs the rest of its deck beside it.
    else if (gone.length > 0)
      await this.addRow(origin, newsIn(kept.parts, fresh.reduce(deckRules.join, {})));
    if (rows.length > 0 || (kept.deck && !this.kept.has(origin))) this.publish();
    return this.kept.get(origin)?.parts ?? {};
  }

  /** Joins parts with ours at once. Says whether they reached the disk; if not, they are tried again. */
  join(origin: string, parts: Parts): Promise<boolean> {
    const news = this.remember(this.of(origin), parts);
    if (!isEmpty(news)) this.publish();
    return this.addRow(origin, news);
  }

  /** Changes a deck, unless it has just been deleted. */
  edit(origin: string, edit: Edit): Promise<boolean> {
    const { parts, deck } = this.of(origin);
    return deck ? this.join(origin, edit(parts, this.pen())) : Promise.resolve(false);
  }

  /** Stores a new deck, or the edits that make the kept one of its origin read as this does. */
  put(deck: StoredDeck): Promise<boolean> {
    const { parts, deck: before } = this.of(deck.origin);
    const change = before ? becoming(deck)(parts, this.pen()) : partsOf(deck);
    return this.join(deck.origin, { ...change, ...touch(parts, this.pen()) });
  }

  /** Deletes a deck, and gives a function that puts it back. */
  remove({ origin }: StoredDeck): () => Promise<boolean> {
    const { parts } = this.of(origin);
    void this.device.unsaved.attempt(`${STORE}:${origin}`, () => this.erase(origin));
    return () => {
      this.device.unsaved.drop(`${STORE}:${origin}`);
      return this.join(origin, { ...parts, ...touch(parts, this.pen()) });
    };
  }

  /** Takes a deck out of storage, except for any change that this tab has not seen. */
  async erase(origin: string): Promise<void> {
    const { rows, unsaved } = this.of(origin);
    const all = [...rows, ...unsaved];
    for (const row of unsaved) this.device.unsaved.drop(row);
    this.journal.forget(unsaved);
    // The rows stay known, in case this fails and is tried again.
    const emptied = { parts: {}, rows: new Set(all), unsaved: new Set<string>() };
    this.kept.set(origin, emptied);
    this.publish();
    await this.device.database.run((connection) => {
      const { store, done } = connection.transaction(STORE, "readwrite");
      return Promise.all([...all.map((row) => store.delete([origin, row])), done]);
    });
    for (const row of all) emptied.rows.delete(row);
    this.otherTabs.postMessage(origin);
  }

  private async load(): Promise<void> {
    setTimeout(() => sweepPictures(this.device).catch(() => {}), SWEEP_DELAY_MS);
    const [keys, values] = await this.device.database.run((connection) => {
      const reading = connection.transaction(STORE);
      const found = Promise.all([reading.store.getAllKeys(), reading.store.getAll()]);
      reading.commit();
      return found;
    });
    let rows = keys.map((key, at): [IDBValidKey, unknown] => [key, values[at]]);
    if (values.some((value) => value?.version < DECK_VERSION)) {
      const { upgradeStoredDecks } = await import("../upgrades/storedDecks.ts");
      rows = await upgradeStoredDecks(this.device, rows);
    }
    for (const [key, row] of rows) this.take(key, row);
    for (const [origin, kept] of this.kept) {
      const deck = this.deckOf(origin, kept);
      // A face holds its picture itself while there is no room to store that.
      const named = await pictures.named(deck);
      if (named && named !== deck) await this.edit(origin, storedAs(named));
      if (kept.rows.size > 1) void this.fold(origin);
    }
  }

  /** Stores the edits that an earlier page made as it closed. */
  private recoverNotes(): void {
    for (const { name, origin, row } of this.journal.notes()) {
      const parts = partsIn([origin, name], row);
      if (!parts) continue;
      this.remember(this.of(origin), parts);
      void this.addRow(origin, parts, name);
    }
  }

  private addRow(origin: string, parts: Parts, row = newId()): Promise<boolean> {
    const kept = this.of(origin);
    if (isEmpty(parts)) return Promise.resolve(kept.unsaved.size === 0);
    kept.unsaved.add(row);
    if (Object.keys(parts).length <= MOST_PARTS_NOTED)
      this.journal.note(row, { origin, row: storedRow(parts) });
    return this.device.unsaved.attempt(row, async () => {
      await this.device.database.run((one) => one.put(STORE, storedRow(parts), [origin, row]));
      this.journal.forget([row]);
      kept.unsaved.delete(row);
      kept.rows.add(row);
      this.otherTabs.postMessage(origin);
      if (kept.rows.size > MOST_ROWS) await this.fold(origin);
    });
  }

  private take(key: IDBValidKey, row: unknown): Parts | undefined {
    const parts = partsIn(key, row);
    if (!parts) return undefined;
    const [origin, name] = key as Key;
    this.remember(this.of(origin), parts);
    this.of(origin).rows.add(name);
    return parts;
  }

  private remember(kept: Kept, parts: Parts): Parts {
    const news = newsIn(parts, kept.parts);
    if (!isEmpty(news)) Object.assign(kept, { parts: { ...kept.parts, ...news }, deck: undefined });
    return news;
  }

  /** Puts one row in place of many. If that fails, the many still do. */
  private async fold(origin: string): Promise<void> {
    const kept = this.of(origin);
    const [old, row] = [[...kept.rows], newId()];
    const whole = storedRow(kept.parts);
    const folding = this.device.database.run(async (connection) => {
      const { store, done } = connection.transaction(STORE, "readwrite");
      async function replace(): Promise<void> {
        const counts = await Promise.all(old.map((name) => store.count([origin, name])));
        // Another tab has folded or deleted them.
        if (counts.includes(0)) return;
        kept.rows.add(row);
        const deletions = old.map((name) => store.delete([origin, name]));
        await Promise.all([store.put(whole, [origin, row]), ...deletions, done]);
        for (const name of old) kept.rows.delete(name);
      }
      await Promise.all([replace(), done]);
    });
    await folding.then(() => this.read(origin)).catch(() => {});
  }

  private of(origin: string): Kept {
    const kept = this.kept.get(origin) ?? { parts: {}, rows: new Set(), unsaved: new Set() };
    this.kept.set(origin, kept);
    return kept;
  }

  private pen() {
    return { writer: this.writer, stamp: Date.now() };
  }

  private deckOf(origin: string, kept: Kept): StoredDeck | undefined {
    kept.deck ??= deckIn(origin, kept.parts);
    return kept.deck;
  }

  /** Two decks of version 1 that were copies can have one id. The second then goes by its origin's. */
  private shown(): StoredDeck[] {
    const taken = new Set<string>();
    return [...this.kept.keys()].sort().flatMap((origin) => {
      const deck = this.deckOf(origin, this.of(origin));
      if (!deck) return [];
      if (taken.has(deck.id)) return { ...deck, id: idOfDeck(origin) };
      taken.add(deck.id);
      return deck;
    });
  }

  private publish(): void {
    if (this.items.get()) this.items.set(this.shown());
  }
}
