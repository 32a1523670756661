import { expect, test } from "vitest";
import { Mouse } from "./mouse.ts";

const BITS = { l: 1, r: 2, m: 4 };

/**
 * Plays steps on a row of 20 cells. "lc3" presses the left button over cell 3 and "lr3" releases
 * it; "lx3" is a release that the page did not see, "mv3" a move, and "wait" a second.
 */
function perform(steps, dragUnit = Infinity) {
  const done = [];
  const mouse = new Mouse({
    cellAt: ({ x }) => (x >= 0 && x < 20 ? [0, x] : null),
    act: (action, cell) => done.push(`${action} ${cell[1]}`),
    pan: (x) => x && done.push(`pan ${x}`),
    miss: () => done.push("miss"),
    dragUnit: () => dragUnit,
  });
  let [buttons, timeStamp] = [0, 0];
  for (const step of steps.split(" ")) {
    timeStamp += step === "wait" ? 1000 : 10;
    if (step === "wait") continue;
    const isFirst = buttons === 0 && step[1] === "c";
    if (step[1] !== "v") buttons ^= BITS[step[0].toLowerCase()];
    const button = "vx".includes(step[1]) ? -1 : 0;
    const place = { clientX: Number(step.slice(2)), clientY: 0 };
    mouse[isFirst ? "down" : "move"]({
      ...place,
      button,
      buttons,
      timeStamp,
      shiftKey: step[0] === "L",
    });
  }
  return { done: done.join(", "), aim: mouse.aim && `${mouse.aim.action} ${mouse.aim.cell[1]}` };
}

test.each([
  ["lc1 wait mv9 lr15", "click 15"],
  ["lc1 lr-1", "miss"],
  ["lc-1 lr-2", ""],
  ["lc-1 lr1", "click 1"],
  ["Lc1 lr2", "flag 2"],
  ["rc1", "flag 1"],
  ["rc1 rr2", "flag 1"],
  ["mc1 mr2", "chord 2"],
  ["lc1 rc2 lr3 rr4", "chord 3"],
  ["lc1 rc2 rr3 lr4 lc5 lr5", "chord 3, click 5"],
  ["rc1 lc1 lr2 lc3 lr4 rr5", "flag 1, chord-after-flag 2, chord 4"],
  ["lc1 rc1 rr2 rc3 rr4 lr5", "chord 2, chord 4"],
  ["lc1 rc1 rr-1 lr1", ""],
  ["lc1 lx2 lc3 lr3", "click 3"],
  ["lc1 rc1 rx2 lr2", ""],
])("on a board that fits, %s gives %j", (steps, done) => {
  expect(perform(steps).done).toBe(done);
});

test.each([
  ["lc1 mv3 lr6", "click 6"],
  ["lc1 wait lr3", "click 3"],
  ["lc1 wait mv4 lr1", "pan -3, pan 3"],
  ["mc1 mv8 rc8 mr8 rr8", "pan -7"],
  ["rc1 lc1 wait mv12 lr12 mv1 rr1", "flag 1, chord-after-flag 12"],
  ["lc1 rc1 wait mv12 rr12 mv1 lr1", "chord 12"],
])("on a larger board, %s gives %j", (steps, done) => {
  expect(perform(steps, 1).done).toBe(done);
});

test.each([
  ["lc1 mv2", "click 2"],
  ["rc1 lc1 mv2", "chord 2"],
  ["lc1 rc1 rr1", null],
  ["rc1", null],
  ["lc1 mv-1", null],
])("after %s the aim is %j", (steps, aim) => {
  expect(perform(steps).aim).toBe(aim);
});
