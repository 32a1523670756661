import { afterAll, expect, test, vi } from "vitest";
import { newBrowser } from "../../../tests/page.ts";

afterAll(() => void vi.unstubAllGlobals());

test("a link is kept once, and changes neither a kept version nor a deleted one", async () => {
  const page = await newBrowser();
  const { addDeck } = await import("./addDeck.ts");
  const { receipt } = await import("../sharing/updating.ts");
  const link = page.newDeck({ name: "Pets", pairs: [[{ text: "dog" }, { text: "Hund" }]] });
  const open = () => addDeck(link, receipt(link));
  const names = async () => (await page.decks.all()).map(({ name }) => name).sort();

  const [first] = await Promise.all([open(), open()]);
  expect(await names()).toEqual(["Pets"]);
  await page.keepDeck({ ...first, name: "Mine" });
  const second = await open();
  expect(await names()).toEqual(["Mine", "Pets"]);

  for (const deck of [first, second]) await page.deleteDeck(deck);
  await open();
  for (const one of await page.collection.deleted())
    if (one.title === "Mine") await page.collection.restore(one);
  expect(await names()).toEqual(["Mine", "Pets"]);
});
