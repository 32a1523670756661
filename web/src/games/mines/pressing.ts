import { plural } from "@lingui/core/macro";
import type { Cell, FlagMove } from "../../engine/generated/mines.ts";
import type { GameClient } from "../../play/client.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { type Action, type Clicks, flagsFor } from "./intents.ts";
import type { MinesGame, MinesModel } from "./model.ts";
import { tapFlags } from "./settings.ts";

const MOST_FLAGS = 8;

/** Makes the move that a press asks for, or the several flags that a press on a number may. */
export async function press(
  client: Pick<GameClient<MinesGame>, "play" | "refusals">,
  clicks: Clicks,
  click: [Action, Cell, boolean],
): Promise<void> {
  const [action, cell, flagMode] = click;
  let flags: FlagMove[] = [];
  const first = (model: MinesModel) => {
    flags = flagsFor(action, cell, model.cells);
    return clicks.moveFor(action, cell, model, flagMode);
  };
  const moves = [client.play(first, { place: cell, click })];
  // How many flags there are shows only in its turn, so their places in the queue are taken now.
  for (let next = 1; tapFlags.get() && next < MOST_FLAGS; next++)
    moves.push(client.play(() => flags[next] ?? null, { quiet: true }));
  const [refused, ...later] = await Promise.all(moves);
  if (refused || flags.length < 2) return;
  const failed = later.find(Boolean);
  if (failed) client.refusals.emit(failed);
  else announce(plural({ count: flags.length }, { one: "# flag placed", other: "# flags placed" }));
}
