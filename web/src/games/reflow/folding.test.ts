import { expect, test } from "vitest";
import { range } from "../../lib/numbers.ts";
import { fold } from "./folding.ts";

test.each([
  [342, 300, false],
  [560, 180, false],
  [360, 120, true],
])("in %i by %i, blocks are large, apart and within reach", (width, height, mayScroll) => {
  for (const count of range(1, 65)) {
    for (const columns of range(3, 9)) {
      const { side, corner, ...sheet } = fold(count, columns, { width, height });
      const corners = range(0, count).map((at) => corner(at % columns, Math.floor(at / columns)));
      const isInside = ({ x, y }) =>
        x >= 0 && y >= 0 && x + side <= width && y + side <= (mayScroll ? sheet.height : height);
      const isClear = (one, at) =>
        corners.slice(0, at).every(({ x, y }) => Math.hypot(x - one.x, y - one.y) > side - 0.01);
      expect([side >= 26, corners.every(isInside), corners.every(isClear)]).not.toContain(false);
    }
  }
});

test("a ribbon is folded only if it must be", () => {
  const strips = (columns) => fold(64, columns, { width: 342, height: 300 }).strips;
  expect(range(3, 9).map(strips)).toEqual([2, 2, 2, 1, 1, 1]);
});
