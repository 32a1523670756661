import "./pressed.css";
import { type Cell, Look } from "../../../../engine/generated/mines.ts";
import { isChord } from "../../intents.ts";
import type { Aim } from "./gestures.ts";

/** The look of a cell, or undefined beyond the board's edge. */
export type LookAt = (cell: Cell) => number | undefined;

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right): Cell => [down, right]));

/** Draws as pressed each cell that a release might open. `mark` lies over the aim's own cell. */
export function drawPressed(mark: HTMLElement, aim: Aim | null, lookAt: LookAt): void {
  const steps = aim && aim.action !== "flag" ? pressedSteps(aim, lookAt) : [];
  mark.toggleAttribute("data-flagging", aim?.action === "flag");
  if (mark.dataset.steps === `${steps}`) return;
  mark.dataset.steps = `${steps}`;
  const tiles = steps.map(([down, right]) => {
    const tile = document.createElement("div");
    tile.className = "pressed-cell";
    tile.style.translate = `${100 * right}% ${100 * down}%`;
    return tile;
  });
  mark.replaceChildren(...tiles);
}

function pressedSteps({ action, cell }: Aim, lookAt: LookAt): Cell[] {
  const steps: Cell[] = isChord(action, lookAt(cell) ?? Look.COVERED) ? AROUND : [[0, 0]];
  return steps.filter(([down, right]) => {
    const look = lookAt([cell[0] + down, cell[1] + right]);
    return look === Look.COVERED || look === Look.COVERED_MINE;
  });
}
