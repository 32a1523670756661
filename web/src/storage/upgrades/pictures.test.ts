import { afterAll, expect, test, vi } from "vitest";
import { held, inlined, newBrowser, released, reload } from "../../../tests/page.ts";
import { DAY_MS } from "../../lib/days.ts";
import { writeBack } from "./pictures.ts";

afterAll(() => void vi.unstubAllGlobals());

const TEACHER = released(2, "teacher-browser");
const settle = () => new Promise((resolve) => setTimeout(resolve, 30));
const storedText = async ({ device }) =>
  JSON.stringify(
    await device.database.run((one) => Promise.all([one.getAll("decks"), one.getAll("moves")])),
  );
const pictureCount = ({ device }) => device.pictureDatabase.run((one) => one.count("pictures"));

function expectWhole(here, { databases: { tilenook, "tilenook-reviews": others } }) {
  for (const [id, deck] of tilenook.decks)
    expect(here.decks[id]).toMatchObject({ ...deck, version: 2 });
  for (const [[id, at], part] of tilenook.moves) {
    const { entries, ...head } = here.games[id].record;
    expect(at === 0 ? head : entries[at - 1]).toEqual(part);
  }
  for (const [[origin, pair], { log }] of others?.reviews ?? []) {
    const { id } = Object.values(here.decks).find((deck) => deck.origin === origin);
    expect(here.reviews[id][pair]).toHaveLength(log.length);
  }
}

test.each([
  [1, "player"],
  [2, "player"],
  [2, "teacher"],
  [2, "pupil"],
])("what version %i stored for a %s opens whole, in two tabs at once", async (version, person) => {
  const profile = released(version, `${person}-browser`);
  const stored = { databases: { tilenook: profile.indexedDB }, ...profile };
  const tabs = [await newBrowser(stored), await reload()];
  await Promise.all(tabs.map(held));
  await settle();
  const page = await reload();
  const here = await held(page);
  expectWhole(here, stored);
  expect(tabs.flatMap((tab) => tab.everythingSetAside())).toEqual([]);
  expect(await storedText(page)).not.toContain("data:image");
  expect(await pictureCount(page)).toBe(
    new Set(JSON.stringify(stored).match(/data:image[^"\\]+/g)).size,
  );

  const isNote = ([key]) => key.startsWith("tilenook-unsaved");
  expect(Object.entries(localStorage).filter(isNote)).toEqual([]);
  const ids = new Set(stored.databases.tilenook.games.map(([id]) => id));
  for (const [, text] of Object.entries(stored.localStorage).filter(isNote)) {
    const { save, origin, pairs } = JSON.parse(text);
    if (save) {
      ids.add(save.id);
      expect(here.games[save.id].record.entries.length).toBeGreaterThanOrEqual(save.count);
    } else
      for (const { pair } of pairs) expect((await page.reviews.open(origin)).has(pair)).toBe(true);
  }
  expect(new Set(Object.keys(here.games))).toEqual(ids);
});

test("while pictures cannot be stored, decks and games keep their own", async () => {
  const stored = released(2, "pupil-browser");
  const page = await newBrowser(stored);
  page.device.pictureDatabase.run = () =>
    Promise.reject(new DOMException("", "QuotaExceededError"));
  expectWhole(await held(page), stored);
  expect(await pictureCount(await reload())).toBe(0);
  const withRoom = await reload();
  expectWhole(await held(withRoom), stored);
  await settle();
  expect(await storedText(withRoom)).not.toContain("data:image");
});

test("an upgrade undoes no other tab's edit or deletion", async () => {
  const { database } = (await newBrowser()).device;
  await database.run((one) => one.put("decks", "edited", "a"));
  await writeBack(
    database,
    "decks",
    ["a", "b"].map((key) => [key, "old", "upgraded"]),
  );
  expect(await database.run((one) => one.getAll("decks"))).toEqual(["edited"]);
});

test("a released deck file gives its deck's ids", async () => {
  const page = await newBrowser(TEACHER);
  const file = released(2, "deck-pictures");
  const deck = await page.takeInDeck(file);
  expect(deck.pair_ids).toEqual(page.completeDeck(file).pair_ids);
  const sent = await page.withPictures(page.portable(deck));
  const other = await newBrowser();
  expect(await other.takeInDeck(sent)).toEqual(deck);
  expect((await inlined(other.pictures, deck)).pairs).toEqual(file.pairs);
});

test("what is set aside is downloaded with its pictures", async () => {
  const download = vi.fn();
  vi.doMock("../../ui/sharing/files.ts", async (real) => ({ ...(await real()), download }));
  const page = await newBrowser();
  vi.doUnmock("../../ui/sharing/files.ts");
  const url = "data:image/png;base64,AAAA";
  const content = await page.pictures.named({ picture: url });
  await page.downloadSetAside(content);
  const file = JSON.parse(download.mock.lastCall[1]);
  expect(file).toEqual({ content, pictures: { [content.picture]: url } });
});

test("a picture goes a month after its last name, unless it is set aside or a tab holds it", async () => {
  const page = await newBrowser();
  const faces = ["AAAA", "BBBB", "CCCC", "DDDD"].map((data) => ({
    picture: `data:image/png;base64,${data}`,
  }));
  const [aside, played, undoable] = await page.pictures.named(faces);
  await page.device.database.run(async (one) => {
    await one.put("decks", { version: 99, aside }, "newer");
    await one.put("games", {}, "game");
    await one.put("moves", { setup: played }, ["game", 0]);
  });
  page.closeTabs();
  await (await reload()).pictures.named(undoable);
  const sweeper = await reload();
  const counts = [];
  for (const day of [100, 120, 140, 180]) {
    await sweeper.sweepPictures(sweeper.device, day * DAY_MS);
    await settle();
    counts.push(await pictureCount(sweeper));
  }
  expect(counts).toEqual([4, 4, 3, 3]);
  page.closeTabs();
  for (const day of [200, 240]) await sweeper.sweepPictures(sweeper.device, day * DAY_MS);
  expect(Object.keys(await sweeper.pictures.table([aside, played, undoable]))).toEqual(
    [aside.picture, played.picture].sort(),
  );
});
