import type { Standing } from "../../engine/generated/mines.ts";
import { type Players, seatColour } from "../../play/module.ts";
import { counted } from "../../ui/words.ts";

/** What each of those on a shared board has done. */
export function Teammates({ standing, players }: { standing: Standing; players: Players }) {
  return (
    <ul className="crew" aria-label="Players">
      {standing.shares.map(({ seat, opened, flags }) => (
        <li key={seat}>
          <span className="seat-dot" style={{ background: seatColour(seat) }} />
          <bdi>{players.names[seat] ?? "Someone"}</bdi>
          <span className="soft">
            {opened} opened, {counted(flags, "flag")}
          </span>
        </li>
      ))}
    </ul>
  );
}
