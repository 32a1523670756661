import { expect, test, vi } from "vitest";
import { SETTING_RULES } from "../../../storage/merge/settings.ts";
import { bestsAt } from "./bests.ts";

const KEPT = { moves: 7, time: 9000, score: 912 };
const settings = { "tilenook:memory-best:old:6": JSON.stringify({ version: 1, value: KEPT }) };
vi.stubGlobal("localStorage", { getItem: (key) => settings[key] ?? null });

let touched = 0;
function win(level, { time, ...figures }, more = { to_repeat: [] }) {
  const summary = { won: true, assisted: false, time_ms: time, figures, ...more };
  return { id: `${++touched}`, game: "memory", level, touched, summary };
}

test("bests come from the unassisted games of one level, so two card backs have their own", () => {
  const all = [
    win("deck:new+6", { moves: 9, time: 20_000, score: 870 }),
    win("deck:new+6+sided", { moves: 6, time: 5000, score: 930 }),
    win("deck:new+6", { moves: 6, time: 1000, score: 938 }, { assisted: true }),
    win("deck:new+6", { moves: 9, time: 15_000, score: 880 }),
  ];
  const { bests, bettered } = bestsAt(all[3], all);
  expect(bests).toEqual({ moves: 9, time: 15_000, score: 880 });
  expect([...bettered]).toEqual(["time", "score"]);
});

test("a best that a setting kept still counts when its game is gone", () => {
  const game = win("deck:old+6", { moves: 6, time: 30_000, score: 880 });
  const { bests, bettered } = bestsAt(game, [game]);
  expect([bests, [...bettered]]).toEqual([{ ...KEPT, moves: 6 }, ["moves"]]);
  expect(bestsAt({ ...game, level: "deck:old+6+match" }, []).bests).toEqual({});
  const theirs = { moves: 6, time: 9500, score: 922 };
  const stored = (value) => ({ text: JSON.stringify({ version: 1, value }) });
  const joined = SETTING_RULES.join(stored(KEPT), stored(theirs), "memory-best:old:6");
  expect(joined).toEqual(stored({ ...theirs, time: 9000 }));
});

test("a kept best that was set with two card backs goes back to that level", () => {
  const ordinary = { moves: 9, time: 20_000, score: 870 };
  const all = [win("deck:old+6", ordinary, {}), win("deck:old+6+sided", KEPT, {})];
  expect(all.map((save) => bestsAt(save, all).bests)).toEqual([ordinary, KEPT]);
});
