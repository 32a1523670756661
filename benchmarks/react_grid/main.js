// The baseline: a 300×300 board with one mine, and a memoised component for each cell.
import { createElement as h, memo, useCallback, useState } from "react";
import { createRoot } from "react-dom/client";

const SIDE = 300;
const MINE = SIDE * SIDE - 1;
const COVERED = -1;
const covered = () => new Int8Array(SIDE * SIDE).fill(COVERED);

function neighbours(index) {
  const [row, col] = [Math.floor(index / SIDE), index % SIDE];
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, SIDE - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, SIDE - 1); c++)
      found.push(r * SIDE + c);
  }
  return found;
}

function flood(before, start) {
  const cells = before.slice();
  const waiting = [start];
  while (waiting.length) {
    const index = waiting.pop();
    if (cells[index] !== COVERED) continue;
    const near = neighbours(index);
    cells[index] = near.includes(MINE) ? 1 : 0;
    if (cells[index] === 0) waiting.push(...near);
  }
  return cells;
}

const Cell = memo(({ index, look, onOpen }) =>
  h(
    "div",
    { className: look === COVERED ? "cell" : "cell open", onClick: () => onOpen(index) },
    look > 0 && look,
  ),
);

function Game() {
  const [cells, setCells] = useState(covered);
  const onOpen = useCallback((index) => setCells((before) => flood(before, index)), []);
  const line = (make) => Array.from({ length: SIDE }, (_, index) => make(index));
  const cell = (index) => h(Cell, { key: index, index, look: cells[index], onOpen });
  return h(
    "div",
    null,
    h("button", { type: "button", onClick: () => setCells(covered()) }, "New game"),
    h("output", null, cells[0]),
    line((row) =>
      h(
        "div",
        { key: row, className: "row" },
        line((col) => cell(row * SIDE + col)),
      ),
    ),
  );
}

createRoot(document.getElementById("app")).render(h(Game));
