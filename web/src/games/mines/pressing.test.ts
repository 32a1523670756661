import { beforeEach, expect, test, vi } from "vitest";
import { Look } from "../../engine/generated/mines.ts";
import { GameClient } from "../../play/client.ts";
import { Clicks } from "./intents.ts";
import { coveredBoard } from "./model.ts";
import { isFinished } from "./neighbours.ts";
import { press } from "./pressing.ts";
import { tapFlags } from "./settings.ts";

vi.mock("../../ui/access/announcer.tsx", () => ({ announce() {} }));

const LOOKS = { "?": Look.COVERED, F: Look.FLAGGED, X: Look.EXPLODED, S: Look.COVERED_MINE };

function board(...rows) {
  const model = coveredBoard({ width: rows[0].length, height: rows.length, mines: 1 }, false);
  model.cells.looks.set([...rows.join("")].map((sign) => LOOKS[sign] ?? Number(sign)));
  return model;
}

/** What the rules are sent for taps that all come before the first answer. Any opened cell is a 1. */
async function tap(model, cells, flagsLeft = 9) {
  const [sent, refusals] = [[], []];
  async function ask(request) {
    const { kind, cell } = request.move;
    sent.push(`${kind} ${cell}`);
    if (kind === "flag" && flagsLeft-- <= 0) return { kind: "refusal", code: "no-flags-left" };
    if (kind !== "chord")
      model.cells.looks[cell[0] * model.size.width + cell[1]] = kind === "flag" ? Look.FLAGGED : 1;
    return { kind: "patch", due_at: null };
  }
  const client = new GameClient("mines", { withPatch: (same) => same }, { ask });
  client.model.set(model);
  client.refusals.subscribe((refusal) => refusals.push(refusal?.code));
  const clicks = new Clicks();
  await Promise.all(cells.map((cell) => press(client, clicks, ["tap", cell, false])));
  return { sent, refused: refusals.at(-1) };
}

beforeEach(() => tapFlags.set(true));

const MIDDLE = [0, 1];

test("a tap flags all that a number proves, before the next tap counts", async () => {
  const { sent } = await tap(board("?4X", "S2F"), [MIDDLE, MIDDLE]);
  expect(sent).toEqual(["flag 0,0", "flag 1,0", "chord 0,1"]);
  expect((await tap(board("???", "?8?", "???"), [[1, 1]])).sent).toHaveLength(8);
});

test("it flags nothing on doubt, on opening a cell, or when it is switched off", async () => {
  expect((await tap(board("?1?"), [MIDDLE])).sent).toEqual(["chord 0,1"]);
  expect((await tap(board("F1?"), [MIDDLE])).sent).toEqual(["chord 0,1"]);
  expect((await tap(board("1??"), [MIDDLE])).sent).toEqual(["open 0,1"]);
  tapFlags.set(false);
  expect((await tap(board("?2?"), [MIDDLE])).sent).toEqual(["chord 0,1"]);
});

test("running out of flags halfway is reported", async () => {
  expect((await tap(board("?2?"), [MIDDLE], 1)).refused).toBe("no-flags-left");
});

test("a number is finished when it has its flags and nothing to open, whatever the next row holds", () => {
  const finished = (...rows) => isFinished(board(...rows).cells, MIDDLE);
  expect([finished("F11"), finished("F2X"), finished("F1", "11", "??")]).not.toContain(false);
  expect([finished("F1?"), finished("?11"), finished("F1F"), finished("000")]).not.toContain(true);
  expect(isFinished(board("F11?", "1111").cells, [1, 0])).toBe(true);
});
