import type { Cell } from "../../../engine/generated/mines.ts";
import { Board, type BoardProps } from "./Board.tsx";
import { asSeen } from "./turning.ts";

/**
 * Takes and reports cells as the rules name them. Inside it, every row and column is the screen's.
 * The model's `cells` are already those of `useSeenCells`.
 */
export function SeenBoard(props: BoardProps) {
  const { model, turned, waiting, pointedAt, players, onAct } = props;
  const turn = (cell: Cell) => asSeen(cell, turned);
  const { standing } = model;
  return (
    <Board
      {...props}
      model={{ ...model, standing: { ...standing, start: standing.start && turn(standing.start) } }}
      waiting={waiting.map(turn)}
      pointedAt={pointedAt.map((mark) => ({ ...mark, cell: turn(mark.cell) }))}
      players={
        players && {
          ...players,
          cursors: Object.fromEntries(
            Object.entries(players.cursors).map(([seat, cell]) => [seat, turn(cell)]),
          ),
          point: (cell) => players.point(turn(cell)),
        }
      }
      onAct={(action, cell) => onAct(action, turn(cell))}
    />
  );
}
