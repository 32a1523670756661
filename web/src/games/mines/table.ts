import type { Setup } from "../../engine/generated/mines.ts";
import { SoloGame } from "../../play/solo.ts";
import { capitalised, counted } from "../../ui/words.ts";
import { coveredBoard, type MinesGame, modelling } from "./model.ts";
import { type AskedGame, canPreview, levelOf } from "./sizes.ts";

// Outside React, so that a visit to another page does not end the game.
export const table = new SoloGame<MinesGame, AskedGame>("mines", modelling, {
  preview({ width, height, mines, no_guess }) {
    const size = { width, height, mines };
    return canPreview(size) ? coveredBoard(size, Boolean(no_guess)) : null;
  },
  levelName(asked) {
    const { width, height, mines, no_guess } = asked as Setup;
    const level = levelOf({ width, height, mines });
    const name =
      level === "custom" ? `${width}×${height}, ${counted(mines, "mine")}` : capitalised(level);
    return no_guess ? `${name}, no-guess` : name;
  },
});
