import {
  type Cell,
  type Game,
  Look,
  type Overlay,
  type Region,
  type Size,
  type Standing,
} from "../../engine/generated/mines.ts";
import { unpack } from "../../engine/packing.ts";
import { Signal, Store } from "../../lib/store.ts";
import type { Modelling } from "../../play/client.ts";

/** A rectangle of cells. */
export type Area = Omit<Region, "looks" | "owners">;

export const FLAG_LOOKS: number[] = [Look.FLAGGED, Look.FLAGGED_MINE, Look.WRONG_FLAG];

/** A byte for each cell, changed in place, so that React never has to compare a million cells. */
export class Cells {
  readonly looks: Uint8Array;
  /** On a shared board: one more than the seat whose flag each is. */
  owners: Uint8Array | undefined;
  readonly changes = new Signal<Area>();
  readonly odds = new Store<(Omit<Overlay, "percents"> & { percents: Uint8Array }) | null>(null);

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.looks = new Uint8Array(width * height).fill(Look.COVERED);
  }

  at([row, col]: Cell): number {
    return this.looks[row * this.width + col] ?? Look.COVERED;
  }

  showOdds(overlay: Overlay | null): void {
    const length = this.looks.length;
    this.odds.set(overlay && { ...overlay, percents: unpack(overlay.percents, length) });
  }

  write(region: Region): void {
    const { row, col, width, height } = region;
    const paste = (packed: string, whole: Uint8Array) => {
      const part = unpack(packed, width * height);
      for (let line = 0; line < height; line++) {
        whole.set(part.subarray(line * width, (line + 1) * width), (row + line) * this.width + col);
      }
    };
    paste(region.looks, this.looks);
    if (region.owners !== undefined) {
      this.owners ??= new Uint8Array(this.looks.length);
      paste(region.owners, this.owners);
    }
    this.changes.emit(region);
  }
}

export type MinesModel = { size: Size; no_guess: boolean; standing: Standing; cells: Cells };
export type MinesGame = Game & { model: MinesModel };

export const modelling: Modelling<MinesGame> = {
  fromView({ size, no_guess, standing, region }) {
    const cells = new Cells(size.width, size.height);
    cells.write(region);
    return { size, no_guess, standing, cells };
  },
  withPatch(model, { standing, region }) {
    model.cells.write(region);
    return { ...model, standing };
  },
};

/** The board as it stands before the engine has answered. */
export function coveredBoard(size: Size, no_guess: boolean): MinesModel {
  return {
    size,
    no_guess,
    cells: new Cells(size.width, size.height),
    standing: {
      status: "ready",
      flags_left: size.mines,
      safe_left: size.width * size.height - size.mines,
      lives: 1,
      penalty_ms: 0,
      shares: [],
      superman: false,
      aids: [],
      start: null,
      started_at: null,
      ended_at: null,
    },
  };
}
