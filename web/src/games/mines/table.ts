import { engine } from "../../engine/engine.ts";
import { Table } from "../../engine/table.ts";
import { type MinesGame, modelling } from "./model.ts";

// Outside React, so that a visit to another page does not end the game.
export const table = new Table<MinesGame>("mines", modelling, engine);
