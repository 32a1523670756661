import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { held, newBrowser, released, reload } from "../../../tests/page.ts";
import { review } from "../../storage/decks/reviewLog.ts";
import { newSave } from "../../storage/games/save.ts";

afterAll(() => void vi.unstubAllGlobals());

const fileOf = (value) => new Blob([JSON.stringify(value)]);
const PUPIL = released(2, "pupil-backup");

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", "a", "__proto__", "\ud83d", "\ufeffa"),
);
const picture = fc
  .constantFrom("AAAA", "BBBB", "CCCCCCCC")
  .map((data) => `data:image/png;base64,${data}`);
const face = fc.record({ text, picture }, { requiredKeys: ["text"], noNullPrototype: true });
const pairs = fc.array(fc.tuple(face, face), { maxLength: 3 });
const collection = fc.record({
  decks: fc.array(
    fc.record({ name: text, origin: text, pairs, twice: fc.boolean(), day: fc.nat(9) }),
    { maxLength: 3 },
  ),
  games: fc.array(
    fc.record({
      deck: pairs,
      facts: fc.array(text, { maxLength: 8 }),
      over: fc.boolean(),
      aside: fc.boolean(),
    }),
    { maxLength: 4 },
  ),
  settings: fc.array(fc.tuple(text, text), { maxLength: 3 }),
});

async function fill(page, { decks, games, settings }) {
  for (const { twice, day, ...parts } of await page.pictures.named(decks)) {
    const received = { revised: 1, settings: [], pairs: [["a", "b"]] };
    const deck = { ...page.newDeck(parts), ...(twice && { received }) };
    await page.decks.put(deck);
    if (twice) await page.decks.put(page.copyOf(deck, deck.name));
    const logs = deck.pair_ids.map((pair) => ({ pair, log: [review(day, "knew")] }));
    await page.reviews.merge(deck.origin, logs);
  }
  for (const { deck, facts, ...state } of await page.pictures.named(games)) {
    const entries = facts.map((fact, at) => ({ seat: 0, id: `${at}`, at, fact }));
    const record = {
      format: "tilenook-record",
      version: 1,
      rules: "toy/1",
      setup: { deck },
      entries,
    };
    await page.saves.create({ save: { ...newSave(record), ...state }, record }).flush();
  }
  for (const [name, value] of settings) localStorage.setItem(`tilenook:${name}`, value);
}

test("whatever a browser holds, another holds after its backup, and again adds nothing", async () => {
  const roundTrip = fc.asyncProperty(collection, async (things) => {
    const first = await newBrowser();
    await fill(first, things);
    const [before, file] = [await held(first), await first.exportBackup()];
    const urls = (await file.text()).match(/data:image[^"]+/g) ?? [];
    expect(new Set(urls).size).toBe(urls.length);
    const second = await newBrowser();
    const [games, decks] = [before.games, before.decks].map((all) => Object.keys(all).length);
    expect(await second.importBackup(file)).toEqual({ games, decks, faults: [] });
    expect(await second.importBackup(file)).toEqual({ games: 0, decks: 0, faults: [] });
    expect(await held(await reload())).toEqual(before);
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 25 });
}, 60_000);

test.each([
  [1, "backup"],
  [1, "player-backup"],
  [2, "player-backup"],
  [2, "teacher-backup"],
  [2, "pupil-backup"],
])("version %i's %s opens whole", async (version, name) => {
  const backup = released(version, name);
  const { faults } = await (await newBrowser()).importBackup(fileOf(backup));
  const here = await held(await reload());
  expect(faults).toEqual([]);
  for (const { save, record } of backup.games) expect(here.games[save.id].record).toEqual(record);
  for (const { id, deck, reviews = {} } of backup.decks) {
    expect(here.decks[id].pairs).toEqual(deck.pairs);
    expect(here.reviews[id]).toMatchObject(reviews);
    expect(here.decks[id].pair_ids).toEqual(expect.arrayContaining(Object.keys(reviews)));
  }
  expect(here.settings).toMatchObject(Object.fromEntries(backup.settings));
});

test("each damaged item is named and set aside, and the rest is added", async () => {
  const backup = structuredClone(PUPIL);
  backup.games[1].save.clock = "late";
  backup.decks[0].deck.pairs[0] = null;
  backup.decks[1].reviews.extra = [9, 5];
  backup.settings.push(7);
  backup.pictures = { [`sha256:${"0".repeat(64)}`]: "data:image/png;base64,AAAA" };
  const page = await newBrowser();
  const { faults, ...added } = await page.importBackup(fileOf(backup));
  expect(added).toEqual({ games: PUPIL.games.length - 1, decks: PUPIL.decks.length - 1 });
  expect(faults.sort()).toEqual([
    "A picture is damaged.",
    "A setting or best is damaged.",
    "Game 2 of the backup is damaged.",
    `Part of the progress of “${PUPIL.decks[1].deck.name}” is damaged.`,
    `The deck “${PUPIL.decks[0].deck.name}” is damaged.`,
  ]);
  expect(page.everythingSetAside()).toContainEqual([backup.games[1]]);
});

test("a game that is nested without end stops neither this import nor the next export", async () => {
  const deep = `"setup":{"deep":${"[".repeat(50_000)}${"]".repeat(50_000)},`;
  const page = await newBrowser();
  const { games, faults } = await page.importBackup(
    new Blob([JSON.stringify(PUPIL).replace('"setup":{', deep)]),
  );
  expect(faults).toEqual(["Game 1 of the backup is damaged."]);
  expect(JSON.parse(await (await page.exportBackup()).text()).games).toHaveLength(games);
});

test("a file that is cut short says so, and the whole one adds the rest", async () => {
  const file = fileOf(PUPIL);
  for (const size of [60, file.size / 2, file.size - 1]) {
    const page = await newBrowser();
    const part = await page.importBackup(file.slice(0, size));
    expect(part.faults).toEqual([expect.stringContaining("cut short")]);
    expect(part.games + (await page.importBackup(file)).games).toBe(PUPIL.games.length);
  }
});

test.each([
  ["", "not a tilenook backup"],
  ["hello", "not a tilenook backup"],
  [JSON.stringify({ ...PUPIL, format: "other" }), "not a tilenook backup"],
  [JSON.stringify({ ...PUPIL, version: 4 }), "newer version"],
])("what is no backup of ours adds nothing (%#)", async (content, cause) => {
  const page = await newBrowser();
  await expect(page.importBackup(new Blob([content]))).rejects.toThrow(cause);
  expect(await page.saves.all()).toEqual([]);
});

test("a game that was imported in one piece can be played on", async () => {
  const page = await newBrowser();
  await page.importBackup(fileOf(released(2, "player-backup")));
  for (const save of await page.saves.all()) {
    const game = await page.saves.open(save);
    game.record.entries.push({ seat: 0, id: "more", at: 1, fact: "undo" });
    await game.update({});
    expect(await page.saves.readRecord(save.id)).toEqual(game.record);
  }
});

test("a backup that goes there and back with one word corrected leaves one deck", async () => {
  const home = await newBrowser();
  const deck = home.newDeck({ name: "Pets", pairs: [[{ text: "dog" }, { text: "Hunt" }]] });
  await home.decks.put(deck);
  const there = await home.exportBackup();
  const school = await newBrowser();
  await school.importBackup(there);
  const pairs = [[{ text: "dog" }, { text: "Hund" }]];
  await school.decks.put({ ...deck, pairs });
  const back = await school.exportBackup();
  const homeAgain = await newBrowser();
  for (const file of [there, back, there]) await homeAgain.importBackup(file);
  expect(await homeAgain.decks.all()).toMatchObject([{ pairs, rivals: { faces: { size: 0 } } }]);
});
