import { plural, t } from "@lingui/core/macro";
import type { Standing } from "../../engine/generated/mines.ts";
import { type Players, seatColour } from "../../play/module.ts";

/** What each of those on a shared board has done. */
export default function Teammates({ standing, players }: { standing: Standing; players: Players }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
    <ul tabIndex={0} className="crew" aria-label={t`Players`}>
      {standing.shares.map(({ seat, opened, flags }) => (
        <li key={seat}>
          <span className="seat-dot" style={{ background: seatColour(seat) }} />
          <bdi>{players.names[seat] ?? t`Someone`}</bdi>
          <span className="soft">
            {t`${opened} opened, ${plural(flags, { one: "# flag", other: "# flags" })}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
