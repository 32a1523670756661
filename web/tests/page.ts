// The app's own stores, as a page that has just been loaded has them.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { i18n } from "@lingui/core";
import { vi } from "vitest";
import { toyStorage } from "./toyBrowser.ts";

export const released = (version, name) =>
  JSON.parse(
    readFileSync(new URL(`../../tests/fixtures/version-${version}/${name}.json`, import.meta.url)),
  );

export async function reload() {
  vi.resetModules();
  const modules = await Promise.all([
    import("../src/lib/notices.ts"),
    import("../src/storage/backup/exportBackup.ts"),
    import("../src/storage/backup/importBackup.ts"),
    import("../src/storage/decks/deckFormat.ts"),
    import("../src/storage/decks/decks.ts"),
    import("../src/storage/decks/reviews.ts"),
    import("../src/storage/device.ts"),
    import("../src/storage/games/saves.ts"),
    import("../src/storage/merge/collection.ts"),
    import("../src/storage/merge/deleting.ts"),
    import("../src/storage/pictureFiles.ts"),
    import("../src/storage/pictures.ts"),
    import("../src/storage/pictureSweep.ts"),
  ]);
  return Object.assign({}, ...modules);
}

/** A page in a new browser, which holds what a fixture does. */
export async function newBrowser({ databases = {}, localStorage = {} } = {}) {
  if (!i18n.locale) i18n.loadAndActivate({ locale: "en", messages: {} });
  globalThis.indexedDB = new IDBFactory();
  vi.stubGlobal("localStorage", toyStorage(localStorage));
  const channels = [];
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      constructor(name) {
        channels.push(Object.assign(this, { name }));
      }
      postMessage(data) {
        for (const other of channels)
          if (other !== this && other.name === this.name) other.onmessage?.({ data });
      }
    },
  );
  const page = await reload();
  const { database, reviewDatabase } = page.device;
  for (const [name, stores] of Object.entries(databases))
    for (const [store, rows] of Object.entries(stores))
      await (name === "tilenook" ? database : reviewDatabase).run((one) =>
        Promise.all(rows.map(([key, value]) => one.put(store, value, key))),
      );
  return { ...page, closeTabs: () => channels.splice(0) };
}

/** All that a page holds, with its pictures in their places. */
export async function held({ saves, decks, reviews, pictures }) {
  const all = { games: {}, decks: {}, reviews: {}, settings: {} };
  for (const save of await saves.all())
    all.games[save.id] = { save, record: await saves.readRecord(save.id) };
  for (const deck of await decks.all()) {
    all.decks[deck.id] = deck;
    const logs = [...(await reviews.open(deck.origin))].map(([id, { log }]) => [id, log]);
    all.reviews[deck.id] = Object.fromEntries(logs);
  }
  for (const [key, text] of Object.entries(localStorage))
    if (key.startsWith("tilenook:")) all.settings[key] = text;
  return inlined(pictures, all);
}

export async function inlined(pictures, value) {
  const table = new Map(Object.entries(await pictures.table(value)));
  return JSON.parse(
    JSON.stringify(value, (key, one) => (key === "picture" && table.get(one)) || one),
  );
}
