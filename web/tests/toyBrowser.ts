// A browser for tests: tabs that share a database and local storage, and that can fail or be closed.
import "fake-indexeddb/auto";
import { Unsaved } from "../src/lib/unsaved.ts";
import { PlayClock } from "../src/play/clock.ts";
import { SoloGame } from "../src/play/solo.ts";
import { Database } from "../src/storage/database.ts";
import { SaveStore } from "../src/storage/games/saves.ts";
import { ToyEngine, toyRules } from "./toyGame.ts";

const NEVER = new Promise(() => {});

export function toyStorage(entries = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Reflect.set(storage, key, value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  return Object.assign(storage, entries);
}

export class ToyBrowser {
  local = toyStorage();
  /** "full" fails each write, "blocked" each read too, and "busy" holds each write back. */
  trouble = null;
  time = 0;
  counted = [];
  channels = new Set();
  /** How many database calls are under way, and those that are held back. */
  working = 0;
  held = [];

  constructor() {
    globalThis.indexedDB = new IDBFactory();
  }

  setTrouble(trouble) {
    this.trouble = trouble;
    if (trouble !== "busy") for (const release of this.held.splice(0)) release();
  }

  /** Resolves once nothing more will happen by itself. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet = this.working ? 0 : quiet + 1)
      await new Promise(setImmediate);
  }

  openTab({ session = toyStorage(), engine = new ToyEngine(), standIn = null } = {}) {
    const tab = { session, engine, closed: false };
    const whileOpen = (storage) => () => (tab.closed ? toyStorage() : storage);
    tab.device = {
      database: this.databaseOf(tab),
      reviewDatabase: this.databaseOf(tab, "tilenook-reviews"),
      unsaved: new Unsaved(),
      local: whileOpen(this.local),
      session: whileOpen(session),
      otherTabs: () => this.newChannel(),
    };
    tab.store = new SaveStore(tab.device);
    const onCounted = ({ save }) => tab.closed || this.counted.push(save.id);
    const clock = new PlayClock(() => this.time);
    tab.solo = new SoloGame(
      "toy",
      { ...toyRules, onCounted },
      tab.store,
      { engine, standIn },
      clock,
    );
    tab.solo.setVisible(true);
    return tab;
  }

  newChannel() {
    const channel = {
      onmessage: null,
      postMessage: (data) => {
        for (const other of this.channels) if (other !== channel) other.onmessage?.({ data });
      },
    };
    this.channels.add(channel);
    return channel;
  }

  databaseOf(tab, name = undefined) {
    const database = new Database(name);
    const run = database.run.bind(database);
    database.run = async (work) => {
      if (this.trouble === "blocked") throw new DOMException("", "SecurityError");
      if (this.trouble === "busy") await new Promise((release) => this.held.push(release));
      if (tab.closed) return NEVER;
      this.working++;
      const result = run((connection) => work(this.mayBeFull(connection)));
      await Promise.allSettled([result]);
      this.working--;
      return tab.closed ? NEVER : result;
    };
    return database;
  }

  mayBeFull(connection) {
    if (this.trouble !== "full") return connection;
    const transaction = (stores, mode) => {
      if (mode === "readwrite") throw new DOMException("", "QuotaExceededError");
      return connection.transaction(stores);
    };
    const [get, getAll] = [connection.get.bind(connection), connection.getAll.bind(connection)];
    return { transaction, get, getAll, put: () => transaction([], "readwrite") };
  }
}
