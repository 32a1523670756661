import { randomBytes } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";
import * as toy from "../../tests/syncedBrowser.ts";
import { ToyServer } from "../../tests/toyServer.ts";
import { sweepPictures } from "../storage/pictureSweep.ts";
import { newKey, readKey, recoveryKey } from "./keys.ts";
import { proofOf, seal } from "./sealing.ts";

const DAY_MS = 86_400_000;
let server = new ToyServer();

beforeEach(() => {
  server = new ToyServer();
});

const newTab = () => new toy.SyncedBrowser(server).openTab();
const copyOf = (tab) => server.copies.get(proofOf(tab.browser.cookie));
const keysOf = async (tab) => (await tab.collection.keys()).sort();
const noise = (bytes) => randomBytes(bytes).toString("base64");

async function deviceWith(...items) {
  const tab = newTab();
  await tab.add(...items);
  await tab.round();
  return tab;
}

async function linkedTo(tab) {
  const other = newTab();
  await other.sync.linkTo(await tab.sync.linkKey());
  await other.round();
  return other;
}

async function wiped({ browser }) {
  browser.wipe();
  const tab = browser.openTab();
  await tab.round();
  return tab;
}

test("a key is read from a link, and from a recovery key as a person types it", () => {
  const key = `01${newKey().slice(2)}`;
  const typed = ` ol${recoveryKey(key).slice(2).toLowerCase().replace("-", " – ")}\n`;
  expect([`https://example.org/devices#${key}`, typed].map(readKey)).toEqual([key, key]);
  expect(["", "off", key.slice(1), `${key}0`].map(readKey)).toEqual([null, null, null, null]);
});

test("it begins with the first deck, under one key for all tabs, and says so once", async () => {
  const tab = await deviceWith(toy.settingItem("theme", "dark"));
  expect([tab.status.get().phase, server.copies.size]).toEqual(["not-begun", 0]);
  await tab.add(toy.deckItem("a"));
  const tabs = [tab, tab.browser.openTab(), tab.browser.openTab()];
  await Promise.all(tabs.map((one) => one.round()));
  expect(server.copies.size).toBe(1);
  expect(tabs.map(({ timesBegun }) => timesBegun).sort()).toEqual([0, 0, 1]);
  expect(await keysOf(await wiped(tab))).toEqual(["deck:a", "setting:theme"]);
});

test("a key that a class gave leads to one copy on any device, and stays out of the cookie", async () => {
  const [key, owner] = [newKey(), await deviceWith(toy.deckItem("owner's"))];
  const { cookie } = owner.browser;
  const [home, school] = [null, cookie].map((held) =>
    Object.assign(new toy.SyncedBrowser(server), { cookie: held }).openTab("1", key),
  );
  await home.add(toy.deckItem("pupil's"));
  await home.round();
  await school.round();
  expect(await keysOf(school)).toEqual(["deck:pupil's"]);
  expect([home.browser.cookie, school.browser.cookie]).toEqual([null, cookie]);
});

test("no key is made while the server cannot say what the cookie holds", async () => {
  const before = await deviceWith(toy.deckItem("a"));
  const { cookie } = before.browser;
  server.isDown = true;
  const tab = await wiped(before);
  await tab.add(toy.deckItem("b"));
  expect(await tab.round()).toMatchObject({ cause: "unreachable", notKept: ["deck:b"] });
  server.isDown = false;
  await tab.round();
  expect([tab.browser.cookie, await keysOf(tab)]).toEqual([cookie, ["deck:a", "deck:b"]]);
});

test("settings come back when local storage alone is lost", async () => {
  const tab = await deviceWith(toy.deckItem("a"), toy.settingItem("theme", "dark"));
  tab.browser.local.removeItem("tilenook:theme");
  await tab.round();
  expect(await keysOf(tab)).toContain("setting:theme");
});

test("of a large deck only the edit travels, and a new device sends nothing back", async () => {
  const pairs = Array.from({ length: 600 }, () => toy.pairOf(noise(360), noise(360)));
  const tab = await deviceWith(toy.deckItem("a", pairs));
  expect(copyOf(tab).changes.length).toBeGreaterThan(1);
  await tab.edit("a", "7", toy.pairOf("seven", "sieben"));
  expect((await server.during(() => tab.round())).sent).toBeLessThan(500);
  tab.browser.wipe();
  const other = tab.browser.openTab();
  expect((await server.during(() => other.round())).sent).toBe(0);
  expect((await other.deck("a")).pairs).toEqual(pairs.with(7, toy.pairOf("seven", "sieben")));
});

test("a deck comes before the games that were kept earlier", async () => {
  const tab = await deviceWith(toy.gameItem("g"), toy.pictureItem("p"));
  await tab.add(toy.deckItem("a"));
  await tab.round();
  tab.browser.wipe();
  const again = tab.browser.openTab();
  const early = new Promise((done) => again.sync.hasFirst.subscribe(() => done(keysOf(again))));
  await again.round();
  expect(await early).toEqual(["deck:a"]);
});

test("what the server will not take is named, and is sent once there is room", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  await tab.add(toy.gameItem("g"));
  server.mostBytes = 0;
  expect(await tab.round()).toMatchObject({ cause: "copy-full", notKept: ["game:g"] });
  Object.assign(server, { mostBytes: Infinity, isFull: true });
  expect(await tab.round()).toMatchObject({ cause: "server-full", notKept: ["game:g"] });
  server.isFull = false;
  await tab.add(toy.gameItem("huge", [noise(2_100_000)]), toy.gameItem("z"));
  expect(await tab.round()).toMatchObject({ cause: "too-large", notKept: ["game:huge"] });
  expect(await keysOf(await wiped(tab))).toEqual(["deck:a", "game:g", "game:z"]);
});

test("blocked storage is said to be the cause", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const tab = await deviceWith(toy.deckItem("a"));
  tab.browser.isBlocked = true;
  expect(await tab.round()).toMatchObject({ phase: "behind", cause: "storage" });
  warn.mockRestore();
});

test("a damaged change is skipped and named, and whoever has its items sends them again", async () => {
  const tab = await deviceWith(toy.deckItem("a"), toy.gameItem("g"));
  const [{ body, number }] = copyOf(tab).changes;
  body[30] ^= 1;
  const other = await linkedTo(tab);
  expect(other.status.get().skipped).toEqual([{ change: number, newer: false }]);
  expect(await keysOf(other)).toEqual(["game:g"]);
  await tab.round();
  await other.round();
  expect(await keysOf(other)).toEqual(["deck:a", "game:g"]);
  expect((await server.during(() => tab.round().then(() => other.round()))).sent).toBe(0);
});

test("what a newer version wrote is named, and is never compacted away", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  const body = await seal(tab.browser.cookie, { version: 2, items: [] });
  server.append(copyOf(tab), { body, first: false });
  expect((await tab.compact()).skipped).toMatchObject([{ newer: true }]);
  expect(copyOf(tab).changes.at(-1).body).toBe(body);
});

test("compaction leaves what is current", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  for (const word of "abcde") await tab.edit("a", "0", toy.pairOf(word)).then(() => tab.round());
  await tab.compact();
  expect(copyOf(tab).changes).toHaveLength(1);
  expect((await (await wiped(tab)).deck("a")).pairs).toEqual([toy.pairOf("e")]);
});

test("compaction drops a deck that was deleted long ago, and keeps one that was not", async () => {
  let tab = await deviceWith(toy.deckItem("old"), toy.deckItem("new"));
  await tab.collection.remove("deck:old");
  for (let week = 0; week < 6; week++) {
    tab.browser.time += 7 * DAY_MS;
    tab = tab.browser.openTab();
    await tab.round();
  }
  await tab.collection.remove("deck:new");
  await tab.compact();
  expect(await (await wiped(tab)).collection.deleted()).toMatchObject([{ title: "new" }]);
});

test("what reached the copy only in a compaction reaches a device that was level", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  const other = await linkedTo(tab);
  await tab.add(toy.gameItem("g"));
  server.isFull = true;
  await tab.compact();
  await other.round();
  expect(await keysOf(other)).toEqual(["deck:a", "game:g"]);
});

test("an edit that outlives a deletion brings the whole deck to a device that has dropped it", async () => {
  const pairs = [toy.pairOf("dog"), toy.pairOf("cat")];
  let tab = await deviceWith(toy.deckItem("a", pairs));
  const other = await linkedTo(tab);
  await other.edit("a", "0", toy.pairOf("hound"));
  await tab.collection.remove("deck:a");
  for (let day = 0; day < 40; day++) {
    tab.browser.time += DAY_MS;
    tab = tab.browser.openTab();
    await tab.round();
  }
  expect(await tab.deck("a")).toBeUndefined();
  await other.round();
  await tab.round();
  expect((await tab.deck("a")).pairs).toEqual(pairs.with(0, toy.pairOf("hound")));
});

test("a picture that this device has swept comes back when another uses it again", async () => {
  const picture = toy.pictureItem("p");
  const laptop = await deviceWith(toy.deckItem("a"), picture);
  const { browser } = await linkedTo(laptop);
  browser.channels.length = 0;
  const tablet = browser.openTab();
  for (const day of [100, 140]) {
    await sweepPictures(tablet.device, day * DAY_MS);
    await tablet.round();
  }
  expect(await keysOf(tablet)).toEqual(["deck:a"]);
  const face = { text: "dog", picture: picture.key.replace("picture:", "") };
  await laptop.edit("a", "0", [face, { text: "Hund" }]);
  await laptop.round();
  await tablet.round();
  expect(await keysOf(tablet)).toEqual(["deck:a", picture.key]);
});

test("linking joins both, and tells those who used this device's earlier copy", async () => {
  const [home, phone] = [await deviceWith(toy.deckItem("a")), await deviceWith(toy.deckItem("b"))];
  const tablet = await linkedTo(phone);
  await tablet.add(toy.deckItem("c"));
  await tablet.round();
  const key = await home.sync.linkKey();
  await expect(phone.sync.linkTo(newKey())).rejects.toMatchObject({ code: "no-copy" });
  expect(await phone.sync.preview(key)).toMatchObject({ isOwnCopy: false, endsOwnCopy: true });
  await phone.sync.linkTo(key);
  await phone.round();
  await home.round();
  expect(await keysOf(home)).toEqual(["deck:a", "deck:b", "deck:c"]);
  expect(await tablet.round()).toEqual({ phase: "ended", reason: "moved" });
  expect(await keysOf(tablet)).toEqual(["deck:b", "deck:c"]);
  expect(phone.browser.cookie).toBe(key);
});

test("a new key shuts a lost device out, and loses nothing wherever the tab is closed", async () => {
  for (let steps = 0, isDone = false; !isDone; steps += 7) {
    const tab = await deviceWith(toy.deckItem("a"));
    const lost = await linkedTo(tab);
    await lost.add(toy.gameItem("g"));
    await lost.round();
    tab.stepsLeft = steps;
    isDone = await Promise.race([tab.sync.changeKey().then(() => true), tab.closing.promise]);
    expect(await keysOf(await wiped(tab))).toEqual(["deck:a", "game:g"]);
    if (isDone) expect(await lost.round()).toEqual({ phase: "ended", reason: "key-changed" });
  }
});

test("switched off, the copy is deleted, and it stays off after a wipe", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  const [other, copy] = [await linkedTo(tab), copyOf(tab)];
  await other.add(toy.deckItem("b"));
  await other.round();
  await tab.sync.switchOff();
  expect([copy.changes, await keysOf(tab)]).toEqual([[], ["deck:a", "deck:b"]]);
  expect(await other.round()).toEqual({ phase: "ended", reason: "switched-off" });
  const again = await wiped(tab);
  await again.add(toy.deckItem("c"));
  expect([await again.round(), server.copies.size]).toEqual([{ phase: "off" }, 1]);
  await again.sync.switchOn();
  await again.round();
  expect(await keysOf(await wiped(again))).toEqual(["deck:c"]);
});

test("unlinking refuses while something is not kept, and then clears the cookie too", async () => {
  const tab = await deviceWith(toy.deckItem("a"));
  const other = await linkedTo(tab);
  await tab.add(toy.deckItem("b"));
  server.isFull = true;
  expect(await tab.sync.unlinkAndClear()).toBe(false);
  server.isDown = true;
  await expect(tab.sync.unlinkAndClear({ anyway: true })).rejects.toThrow("unreachable");
  Object.assign(server, { isDown: false, isFull: false });
  expect(await tab.sync.unlinkAndClear()).toBe(true);
  expect(await tab.round()).toEqual({ phase: "not-begun" });
  const again = tab.browser.openTab();
  expect(await again.round()).toEqual({ phase: "not-begun" });
  expect([tab.browser.cookie, await keysOf(again)]).toEqual([null, []]);
  await other.round();
  expect(await keysOf(other)).toEqual(["deck:a", "deck:b"]);
});
