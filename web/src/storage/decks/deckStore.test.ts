import { afterAll, expect, test, vi } from "vitest";
import { newBrowser, reload } from "../../../tests/page.ts";
import { withFace } from "./deckEdits.ts";
import { completeDeck } from "./deckFormat.ts";

afterAll(() => void vi.unstubAllGlobals());

const pair = (text) => text.split("=").map((side) => ({ text: side }));
const LINK = completeDeck({
  name: "Pets",
  languages: ["", ""],
  sided: false,
  revised: 5,
  pairs: ["dog=Hnud", "cat=Katze"].map(pair),
});
const storedAs = (...decks) => ({
  databases: { tilenook: { decks: decks.map((deck) => [deck.id, { changed: 5, ...deck }]) } },
});
const lists = async ({ decks }) =>
  (await decks.all()).map(({ pairs }) => pairs.map(([a, b]) => `${a.text}=${b.text}`).join(" "));
const everything = async ({ collection }) => collection.read(await collection.keys());

function type({ decks }, at, side, text) {
  const [{ origin, pair_ids, pairs }] = decks.items.get();
  return decks.edit(origin, withFace(pair_ids[at], side, { text }, [pairs[at][side]]));
}

test("two tabs that type at length lose nothing, and their rows are folded", async () => {
  const tabs = [await newBrowser(storedAs({ ...LINK, id: "a" })), await reload()];
  for (const tab of tabs) await tab.decks.all();
  for (let count = 1; count <= 120; count++)
    await Promise.all(tabs.map((tab, side) => type(tab, 0, side, `${side}:${count}`)));
  const page = await reload();
  expect(await page.device.database.run((one) => one.count("decks"))).toBeLessThan(200);
  for (const one of [page, ...tabs])
    await vi.waitFor(async () => expect(await lists(one)).toEqual(["0:120=1:120 cat=Katze"]));
}, 30_000);

test("a write that failed is made later", async () => {
  const page = await newBrowser(storedAs({ ...LINK, id: "a" }));
  await page.decks.all();
  const full = vi.spyOn(page.device.database, "run").mockRejectedValue(new Error());
  expect(await type(page, 0, 1, "Hund")).toBe(false);
  full.mockRestore();
  await type(page, 1, 0, "the cat");
  await page.device.unsaved.retry();
  expect(await lists(await reload())).toEqual(["dog=Hund the cat=Katze"]);
});

const notes = () => Object.keys(localStorage).filter((key) => key.includes("unsaved-deck"));

test.each([
  ["is still waiting", () => new Promise(() => {})],
  ["has failed", () => Promise.reject(new Error())],
])("an edit outlives a page that closes while its write %s", async (_, run) => {
  const page = await newBrowser(storedAs({ ...LINK, id: "a" }));
  await page.decks.all();
  vi.spyOn(page.device.database, "run").mockImplementation(run);
  void type(page, 0, 1, "Hund");
  expect(notes()).toHaveLength(1);
  expect(await lists(await reload())).toEqual(["dog=Hund cat=Katze"]);
  await vi.waitFor(() => expect(notes()).toEqual([]));
  expect(await lists(await reload())).toEqual(["dog=Hund cat=Katze"]);
});

test("a deck that is deleted before it was stored does not come back", async () => {
  const page = await newBrowser();
  await page.decks.all();
  const full = vi.spyOn(page.device.database, "run").mockRejectedValue(new Error());
  await page.decks.put(page.newDeck({ pairs: [pair("a=1")] }));
  full.mockRestore();
  await page.decks.erase(page.decks.items.get()[0].origin);
  expect(await lists(await reload())).toEqual([]);
});

test("a link that version 2 kept on two devices is one deck, under either id", async () => {
  const corrected = { ...LINK, id: "a", revised: 9, pairs: ["dog=Hund", "cat=Katze"].map(pair) };
  const laptop = await everything(await newBrowser(storedAs(corrected)));
  const phone = await newBrowser(storedAs({ ...LINK, id: "b", revised: 99 }));
  await phone.collection.merge(laptop);
  expect(await lists(phone)).toEqual(["dog=Hund cat=Katze"]);
  expect((await phone.findDeck("b")).id).toBe("a");
});

test("a pupil's deck that was gathered on two devices is one deck", async () => {
  async function gathered(...rows) {
    const page = await newBrowser();
    await page.decks.all();
    await page.keepDeck(page.newDeck({ origin: page.gatheredOrigin("x"), pairs: rows.map(pair) }));
    return page;
  }
  const school = await everything(await gathered("a=1", "b=2"));
  const home = await gathered("b=2", "c=3");
  await home.collection.merge(school);
  const [{ ids, pairs }, ...others] = await home.decks.all();
  expect([ids.length, pairs.length, others]).toEqual([1, 3, []]);
});

test("copies that version 2 kept side by side stay apart, each with the reviews", async () => {
  const stored = storedAs({ ...LINK, id: "a" }, { ...LINK, id: "b", name: "Pets (copy)" });
  const [key, log] = [[LINK.origin, LINK.pair_ids[0]], [80_002]];
  stored.databases["tilenook-reviews"] = { reviews: [[key, { pair: key[1], log }]] };
  await (await newBrowser(stored)).decks.all();
  const page = await reload();
  const all = await page.decks.all();
  expect(all.map(({ id }) => id).sort()).toEqual(["a", "b"]);
  for (const { origin } of all)
    expect((await page.reviews.open(origin)).get(key[1]).log).toEqual(log);
});
