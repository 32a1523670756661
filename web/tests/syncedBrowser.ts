// A browser with storage and a cookie of its own, whose tabs run the real collection and sync.
import "fake-indexeddb/auto";
import { createHash } from "node:crypto";
import { Signal, Store } from "../src/lib/store.ts";
import { Unsaved } from "../src/lib/unsaved.ts";
import { Database } from "../src/storage/database.ts";
import { becoming, partsOf, touch } from "../src/storage/decks/deckEdits.ts";
import { deckIn } from "../src/storage/decks/deckParts.ts";
import { newDeck } from "../src/storage/decks/decks.ts";
import { collectionOn } from "../src/storage/merge/collection.ts";
import { itemOfGame } from "../src/storage/merge/games.ts";
import { Syncer } from "../src/sync/syncer.ts";
import { toyStorage } from "./toyBrowser.ts";

const NEVER = new Promise(() => {});
const DAY_MS = 86_400_000;

export const pairOf = (front, back = "") => [{ text: front }, { text: back }];

export function deckItem(origin, pairs = [pairOf("dog", "Hund")]) {
  const pair_ids = pairs.map((_, at) => `${at}`);
  const deck = newDeck({ name: origin, origin, pairs, pair_ids, revised: 1 });
  const parts = { ...partsOf(deck), ...touch({}, { writer: "maker", stamp: 1 }) };
  return { key: `deck:${origin}`, parts };
}

export function gameItem(id, facts = ["a", "b", "c", "d", "e"], over = true) {
  const entries = facts.map((fact, at) => ({ seat: 0, id: `${at}`, at, fact }));
  const save = { id, version: 2, game: "toy", level: "1", count: facts.length, played: true };
  return itemOfGame({
    save: { ...save, clock: facts.length, startedAt: 0, touched: 1, over },
    record: { rules: "toy/1", setup: {}, entries },
  });
}

export const settingItem = (name, value, at = 1) => ({
  key: `setting:${name}`,
  parts: { text: JSON.stringify({ version: 1, value, at }) },
});

export const pictureItem = (text) => ({
  key: `picture:sha256:${createHash("sha256").update(text).digest("hex")}`,
  parts: { url: `data:image/png;base64,${btoa(text)}` },
});

class Tab {
  status = new Store({ phase: "working" });
  timesBegun = 0;
  /** It is closed before its next step but this many. */
  stepsLeft = Infinity;
  closing = Promise.withResolvers();

  constructor(browser, build, givenKey) {
    const { factory, local, channels } = browser;
    const database = (name) => {
      const one = new Database(name);
      const [open, run] = [one.open.bind(one), one.run.bind(one)];
      one.open = () => {
        globalThis.indexedDB = factory;
        return open();
      };
      one.run = this.whileOpen(async (work) => {
        if (browser.isBlocked) throw new DOMException("", "SecurityError");
        return run(work);
      });
      return one;
    };
    const device = {
      database: database("tilenook"),
      reviewDatabase: database("tilenook-reviews"),
      pictureDatabase: database("tilenook-pictures"),
      collectionDatabase: database("tilenook-collection"),
      unsaved: new Unsaved(),
      local: () => local,
      session: toyStorage,
      otherTabs(name) {
        const postMessage = (data) => {
          for (const other of channels)
            if (other !== channel && other.name === name) other.onmessage?.({ data });
        };
        const channel = { name, postMessage };
        channels.push(channel);
        return channel;
      },
    };
    const began = new Signal();
    began.subscribe(() => this.timesBegun++);
    Object.assign(this, { browser, device });
    this.collection = collectionOn(device, () => browser.time);
    this.sync = new Syncer({
      database: database("tilenook-sync"),
      holdings: this.collection,
      send: this.whileOpen(browser.server.lineFor(browser)),
      build,
      givenKey,
      status: this.status,
      began,
      now: () => browser.time,
      isWorthCompacting: () => this.wantsToCompact,
    });
  }

  whileOpen(step) {
    return (...given) => {
      if (this.stepsLeft-- > 0) return step(...given);
      this.closing.resolve();
      return NEVER;
    };
  }

  /** Gives the status that it ends with, or nothing if the tab is closed first. */
  round() {
    return Promise.race([this.sync.round().then(this.status.get), this.closing.promise]);
  }

  async compact() {
    this.browser.time += 1.01 * DAY_MS;
    this.wantsToCompact = true;
    const status = await this.round();
    this.wantsToCompact = false;
    return status;
  }

  add(...items) {
    return this.collection.merge(items);
  }

  async items() {
    const { collection } = this;
    return collection.read((await collection.keys()).sort());
  }

  async deck(origin) {
    const [item] = await this.collection.read([`deck:${origin}`]);
    return item && deckIn(origin, item.parts);
  }

  /** Writes a pair in place of the one with that id, or adds it. */
  async edit(origin, id, pair) {
    const [item] = await this.collection.read([`deck:${origin}`]);
    const deck = item && deckIn(origin, item.parts);
    if (!deck) return;
    const rows = new Map(deck.pair_ids.map((one, at) => [one, deck.pairs[at]])).set(id, pair);
    const pen = { writer: this.writer, stamp: this.browser.time };
    const edit = becoming({ ...deck, pairs: [...rows.values()], pair_ids: [...rows.keys()] });
    await this.add({ ...item, parts: { ...edit(item.parts, pen), ...touch(item.parts, pen) } });
  }
}

export class SyncedBrowser {
  cookie = null;
  time = 1e12;
  isBlocked = false;

  constructor(server) {
    this.server = server;
    this.wipe();
  }

  /** As Safari does: all that scripts stored goes, and the cookie stays. */
  wipe() {
    Object.assign(this, { factory: new IDBFactory(), local: toyStorage(), channels: [] });
  }

  openTab(build = "1", givenKey = undefined) {
    return Object.assign(new Tab(this, build, givenKey), { writer: `w${++this.server.count}` });
  }
}
