import { plural, t } from "@lingui/core/macro";
import { Check, Film } from "lucide-react";
import { type CSSProperties, useEffect } from "react";
import { FaceView } from "../../deck/faces/FaceView.tsx";
import type { GameRecord } from "../../engine/generated/core.ts";
import type { Face } from "../../engine/generated/deck.ts";
import type { Missed } from "../../engine/generated/rooms.ts";
import { usePicture } from "../../storage/pictures.ts";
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

type MissedProps = { context: RoomContext; hardest: Missed[] };

/** A room with a title plays a deck, whose words need no translation. */
const missedName = ({ room, module }: RoomContext, text: string) =>
  (room.title ? undefined : module?.missedName?.(text)) ?? text;

export const keyOf = ({ text, pictures }: Missed) => JSON.stringify([text, pictures]);

/** The pictures of something that was missed, and its words. */
export function MissedWords({ context, missed }: { context: RoomContext; missed: Missed }) {
  return (
    <span className="missed-words">
      {missed.pictures.map((face) => (
        <MissedPicture key={face.picture} connection={context.connection} face={face} />
      ))}
      <bdi>{missedName(context, missed.text)}</bdi>
    </span>
  );
}

function MissedPicture({ connection, face }: Pick<RoomContext, "connection"> & { face: Face }) {
  const { picture } = face;
  // Someone who only watches has been sent no picture yet.
  useEffect(() => void fetchPictures(connection, [picture]), [connection, picture]);
  return usePicture(picture) && <FaceView face={face} />;
}

export function MissedMost({ context, hardest }: MissedProps) {
  if (hardest.length === 0) return null;
  return (
    <section className="stack" aria-label={t`Missed most`}>
      <h3>{t`Missed most`}</h3>
      <ul className="rows">
        {hardest.map((missed) => (
          <li key={keyOf(missed)}>
            <p>
              <MissedWords context={context} missed={missed} />
            </p>{" "}
            {plural({ count: missed.count }, { one: "# player", other: "# players" })}
          </li>
        ))}
      </ul>
    </section>
  );
}
