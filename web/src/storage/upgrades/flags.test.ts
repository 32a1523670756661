import { expect, test } from "vitest";
import { ToyBrowser } from "../../../tests/toyBrowser.ts";
import { newSave } from "../games/save.ts";
import { GAME_RULES } from "../merge/games.ts";
import { countOldFlags } from "./flags.ts";

function oldWin(id, ...kinds) {
  const entries = kinds.map((kind, at) => ({ seat: 0, id: `${at}`, at, fact: { move: { kind } } }));
  const record = { rules: "mines/1", setup: {}, entries };
  const summary = { won: true, time_ms: 900, assisted: false, figures: { bbbv: 2 } };
  return { save: { ...newSave(record), id, over: true, summary }, record };
}

test("an old win without flags counts as one, after a reload and a merge too", async () => {
  const browser = new ToyBrowser();
  const { store } = browser.openTab();
  const plain = oldWin("plain", "open", "open");
  await store.addWhole(plain, oldWin("flags", "open", "flag", "flag", "open"));
  await countOldFlags(await store.all(), store);

  const stored = Object.fromEntries(
    (await browser.openTab().store.all()).map((save) => [save.id, save]),
  );
  expect(stored.plain.summary.figures).toEqual({ bbbv: 2, right_clicks: 0, flagless_ms: 900 });
  expect(stored.flags.summary.figures).toEqual({ bbbv: 2, right_clicks: 2 });
  const upgraded = { 0: { ...plain, save: stored.plain } };
  expect(GAME_RULES.join({ 0: plain }, upgraded)).toEqual(upgraded);
  expect(GAME_RULES.join(upgraded, { 0: plain })).toEqual(upgraded);
});
