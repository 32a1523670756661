// Where the people on a shared board are pointing.
import { type CSSProperties, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import type { Cell } from "../../../engine/generated/mines.ts";
import { type Players, seatColour } from "../../../play/module.ts";
import type { Cells } from "../model.ts";
import type { Camera } from "./camera.ts";
import { cellBox } from "./placing.ts";

const SEND_EVERY_MS = 100;

/** Sends this player's pointer or keyboard cursor to the others, a few times a second. */
function useSharedCursor(
  board: RefObject<HTMLElement | null>,
  camera: Camera,
  cursor: Cell,
  players: Players,
): void {
  const place = useRef<Cell | null>(null);
  const send = useEffectEvent((cell: Cell) => players.point(cell));
  const [row, col] = cursor;

  useEffect(() => {
    place.current = [row, col];
  }, [row, col]);

  useEffect(() => {
    let sent = "0,0";
    const element = board.current;
    const follow = ({ clientX, clientY }: PointerEvent) => {
      place.current = camera.cellAt({ x: clientX, y: clientY });
    };
    const timer = setInterval(() => {
      if (!place.current || `${place.current}` === sent) return;
      sent = `${place.current}`;
      send(place.current);
    }, SEND_EVERY_MS);
    element?.addEventListener("pointermove", follow);
    return () => {
      clearInterval(timer);
      element?.removeEventListener("pointermove", follow);
    };
  }, [board, camera]);
}

export type CursorsProps = {
  board: RefObject<HTMLElement | null>;
  camera: Camera;
  cursor: Cell;
  players: Players;
  cells: Cells;
};

export function Cursors({
  board,
  camera,
  cursor,
  players,
  cells: { width, height },
}: CursorsProps) {
  useSharedCursor(board, camera, cursor, players);
  return Object.entries(players.cursors)
    .filter(([, [row, col]]) => row >= 0 && col >= 0 && row < height && col < width)
    .map(([seat, cell]) => (
      <div
        key={seat}
        className="cell-mark friend"
        aria-hidden="true"
        style={{ ...cellBox(cell, width, height), "--seat": seatColour(+seat) } as CSSProperties}
      >
        <span>{players.names[+seat]}</span>
      </div>
    ));
}
