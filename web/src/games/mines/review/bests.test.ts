import { expect, test } from "vitest";
import { ToyBrowser } from "../../../../tests/toyBrowser.ts";
import { newSave } from "../../../storage/games/save.ts";
import { countOldFlags, triedForFlags } from "../../../storage/upgrades/flags.ts";
import { bestsAmong } from "./bests.ts";

function oldWin(id, fact) {
  const record = { rules: "mines/1", setup: {}, entries: [{ seat: 0, id: "0", at: 0, fact }] };
  const summary = { won: true, time_ms: 900, assisted: false, figures: {} };
  return { save: { ...newSave(record), id, over: true, summary }, record };
}

test("an old win that cannot be read does not hide the best without flags", async () => {
  const { store } = new ToyBrowser().openTab();
  await store.addWhole(oldWin("damaged", null), oldWin("sound", { move: { kind: "open" } }));
  await countOldFlags(await store.all(), store);

  const wins = await store.all();
  const best = (tried) => bestsAmong(wins, tried).find(({ id }) => id === "flagless_ms");
  expect(best(new Set())).toBeUndefined();
  expect(best(triedForFlags.get()).game.id).toBe("sound");
});
