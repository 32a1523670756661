// Plays whole games, others' replays among them, through the mouse and into Python's rules.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Clicks } from "../../intents.ts";
import { modelling } from "../../model.ts";
import { clickChords } from "../../settings.ts";
import { Mouse } from "./mouse.ts";

const python = spawn(process.env.TILENOOK_PYTHON ?? "python3", ["-m", "tests.mines.hands"], {
  cwd: resolve(import.meta.dirname, "../../../../../.."),
  stdio: ["pipe", "pipe", "inherit"],
});
afterAll(() => void python.stdin.end());
const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
const read = async () => JSON.parse((await lines.next()).value);
const traces = await read();

function ask(request) {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  return read();
}

const BITS = { l: 1, r: 2, m: 4 };

function actionsOf(events, { width, height }) {
  const actions = [];
  const mouse = new Mouse({
    cellAt: ({ x, y }) => (x >= 0 && y >= 0 && x < width && y < height ? [y, x] : null),
    act: (action, cell) => actions.push([action, cell]),
    miss: (cell) => actions.push(["miss", cell]),
    pan: () => expect.unreachable(),
    dragUnit: () => Infinity,
  });
  let buttons = 0;
  for (const [timeStamp, name, [clientY, clientX]] of events) {
    const send = (step, button) => mouse[step]({ timeStamp, clientX, clientY, button, buttons });
    // Files note early flags by themselves, and some leave out the press that starts the game.
    const isBare = name === "lr" && actions.every(([action]) => action === "flag") && !buttons;
    for (const [which, change] of name === "pf" ? ["rc", "rr"] : isBare ? ["lc", "lr"] : [name]) {
      const isFirst = buttons === 0 && change === "c";
      if (change === "c") buttons |= BITS[which];
      if (change === "r") buttons &= ~BITS[which];
      send(isFirst ? "down" : "move", change === "v" ? -1 : 0);
    }
  }
  return actions;
}

async function play(events, setup) {
  let model = modelling.fromView(await ask({ setup }));
  const clicks = new Clicks();
  const moves = [];
  for (const [action, cell] of actionsOf(events, model.size)) {
    const move = clicks.moveFor(action, cell, model, false);
    const view = move && (await ask({ move }));
    if (!view) continue;
    model = modelling.withPatch(model, view);
    clicks.moved();
    moves.push(move);
  }
  return { status: model.standing.status, moves };
}

const patient = { timeout: 60_000 };

test.for(traces.filter(({ status }) => status === "won"))(
  "$name wins with the default settings",
  patient,
  async ({ events, setup, mostFlags }) => {
    // A player who sets more flags than there are mines needs the classic rules.
    const { status } = await play(events, { ...setup, flag_limit: mostFlags <= setup.mines });
    expect(status).toBe("won");
  },
);

// The page has no question marks, so a third right click means something else there.
test.for(traces.filter(({ questionMarks }) => !questionMarks))(
  "$name gives its replay's moves and idle clicks when all is classic",
  patient,
  async ({ events, setup, status, moves }) => {
    clickChords.set(false);
    onTestFinished(() => clickChords.set(true));
    const classic = { ...setup, flag_limit: false, win_by_flags: false };
    expect(await play(events, classic)).toEqual({ status, moves });
  },
);

test("others' replays are among them", ({ skip }) => {
  const real = traces.filter(({ name }) => !name.startsWith("generated"));
  skip(real.length === 0, "others' files are not in the project");
  expect(real.length).toBeGreaterThanOrEqual(15);
});
