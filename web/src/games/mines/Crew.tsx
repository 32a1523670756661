import type { Standing } from "../../engine/generated/mines.ts";
import { type Company, seatColour } from "../../play/stage.ts";
import { counted } from "../../ui/words.ts";

/** What each of those on a shared board has done. */
export function Crew({ standing, company }: { standing: Standing; company: Company }) {
  return (
    <ul className="crew" aria-label="Players">
      {standing.shares.map(({ seat, opened, flags }) => (
        <li key={seat}>
          <span className="seat-dot" style={{ background: seatColour(seat) }} />
          <bdi>{company.names[seat] ?? "Someone"}</bdi>
          <span className="soft">
            {opened} opened, {counted(flags, "flag")}
          </span>
        </li>
      ))}
    </ul>
  );
}
