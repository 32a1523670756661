import { plural, t } from "@lingui/core/macro";
import { Check, Film } from "lucide-react";
import type { CSSProperties } from "react";
import type { GameRecord } from "../../engine/generated/core.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { numeral } from "../../ui/language/words.ts";
import { fetchPictures } from "../connection/fetchPictures.ts";
import type { RoomContext } from "../context.ts";
import type { Line } from "./results.ts";

export async function openReplay(context: RoomContext, round: number, seat?: number) {
  const record = await context.connection.fetch<GameRecord>("record", seat, round);
  if (!record) return;
  void fetchPictures(context.connection, record);
  context.onReplay(record);
}

type ResultsTableProps = {
  context: RoomContext;
  lines: Line[];
  label?: string;
  /** The round whose replays are offered, once it is over. */
  replays?: number | false;
};

export function ResultsTable({ context, lines, label = t`Results`, replays }: ResultsTableProps) {
  return (
    <table className="results" aria-label={label}>
      <tbody>
        {lines.map((line) => (
          <tr
            key={line.seat}
            aria-current={line.seat === context.seat}
            data-leads={line.finished && line.rank === 1}
            style={{ "--done": line.done ?? Number(line.finished) } as CSSProperties}
          >
            {line.rank && <td className="rank">{numeral(line.rank)}</td>}
            <th scope="row" title={line.name}>
              <bdi>{line.name}</bdi>
            </th>
            <td>{line.text ?? (line.finished && <Check role="img" aria-label={t`Finished`} />)}</td>
            {replays && line.hasReplay && (
              <td>
                <IconButton
                  icon={Film}
                  label={t`Replay ${{ name: line.name }}`}
                  onClick={() => openReplay(context, replays, line.seat)}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type MissedProps = { context: RoomContext; hardest: [string, number][] };

/** A room with a title plays a deck, whose words need no translation. */
export const missedName = ({ room, module }: RoomContext, text: string) =>
  (room.title ? undefined : module?.missedName?.(text)) ?? text;

export function MissedMost({ context, hardest }: MissedProps) {
  if (hardest.length === 0) return null;
  return (
    <section className="stack" aria-label={t`Missed most`}>
      <h3>{t`Missed most`}</h3>
      <ul className="rows">
        {hardest.map(([text, count]) => (
          <li key={text}>
            <p dir="auto">{missedName(context, text)}</p>{" "}
            {plural(count, { one: "# player", other: "# players" })}
          </li>
        ))}
      </ul>
    </section>
  );
}
