import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ToyBrowser, toyStorage } from "../../../tests/toyBrowser.ts";
import { DECLARED } from "../../engine/generated/registry.ts";

const PROJECT = new URL("../../../../", import.meta.url).pathname;
const PROFILE = JSON.parse(
  readFileSync(`${PROJECT}tests/fixtures/version-1/player-browser.json`, "utf8"),
);

const JUDGE = `
import json, sys
from tilenook.core import Session
from tilenook.games import GAMES
for game, record, deck_id in json.load(sys.stdin):
    rules = GAMES[game]
    state = Session.replay(rules, record).state
    setup = {**record["setup"], "deck_id": deck_id} if deck_id else record["setup"]
    print(json.dumps([rules.level(setup), rules.started_at(state)]))
`;

async function openReleasedProfile() {
  const browser = new ToyBrowser();
  browser.local = toyStorage(PROFILE.localStorage);
  const { device, store } = browser.openTab();
  for (const [name, rows] of Object.entries(PROFILE.indexedDB))
    for (const [key, value] of rows) await device.database.run((one) => one.put(name, value, key));
  return { browser, device, store, all: await store.all() };
}

test("released saves get the level keys and the starts that the rules give today", async () => {
  const { store, all } = await openReleasedProfile();
  expect(all).toHaveLength(PROFILE.indexedDB.games.length);
  const games = await Promise.all(
    all.map(async ({ id, game, extra }) => [game, await store.readRecord(id), extra?.round?.deck]),
  );
  const input = JSON.stringify(games);
  const lines = execFileSync(`${PROJECT}.venv/bin/python`, ["-c", JUDGE], { input });
  const judged = `${lines}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const [at, save] of all.entries()) {
    const [level, startedAt] = judged[at];
    expect(save.level).toBe(save.daily ? "daily" : level);
    if (!save.over) expect(save.startedAt).toBe(startedAt);
    const declared = DECLARED[save.game].figures.map(({ id }) => id);
    expect(declared).toEqual(expect.arrayContaining(Object.keys(save.summary?.figures ?? {})));
  }
});

test("the upgrade is stored, and the released journal is recovered", async () => {
  const { browser, device } = await openReleasedProfile();
  await browser.settle();
  const stored = await device.database.run((one) => one.getAll("games"));
  expect(new Set(stored.map(({ version }) => version))).toEqual(new Set([2]));
  const isNote = (key) => key.startsWith("tilenook-unsaved:");
  const [note] = Object.entries(PROFILE.localStorage).filter(([key]) => isNote(key));
  const { save, from, parts } = JSON.parse(note[1]);
  expect(await device.database.run((one) => one.get("moves", [save.id, from]))).toEqual(parts[0]);
  expect(Object.keys(browser.local).filter(isNote)).toEqual([]);
});
