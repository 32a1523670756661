import { plural, t } from "@lingui/core/macro";
import { Film } from "lucide-react";
import type { GameRecord } from "../engine/generated/core.ts";
import type { Racer } from "../engine/generated/rooms.ts";
import { declarationOf } from "../play/declarations.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/files.ts";
import { amount, inSeconds } from "../ui/words.ts";
import type { RoomContext } from "./context.ts";

/** A winner's cost and time, or how far anyone else has come. */
export function racerText(game: string, racer: Racer): string {
  const percent = amount(Math.floor(100 * racer.done), "percent");
  if (!racer.won) return racer.over ? t`out at ${percent}` : percent;
  const { figures, cost_figure } = declarationOf(game);
  const figure = figures.find(({ id }) => id === cost_figure);
  const time = inSeconds(racer.time_ms ?? 0);
  if (!figure) return time;
  const cost = amount(racer.cost, figure.unit);
  return t`${cost}, ${time}`;
}

async function replay({ connection, onReplay }: RoomContext, seat?: number): Promise<void> {
  const { result, message } = await connection.request("record", seat);
  if (message) connection.troubles.emit(message);
  else onReplay(result as GameRecord);
}

const replayLabel = ({ name }: Racer) => t`Replay ${name}`;

export function Ranking(context: RoomContext) {
  const { room, seat } = context;
  return (
    <ol className="ranking" aria-label={t`Ranking`}>
      {room.ranking.map((racer, place) => (
        <li key={racer.seat} aria-current={racer.seat === seat}>
          <strong>{place + 1}</strong>
          <bdi>{racer.name}</bdi>
          <span>{racerText(room.game, racer)}</span>
          {room.over && (
            <IconButton
              icon={Film}
              label={replayLabel(racer)}
              onClick={() => replay(context, racer.seat)}
            />
          )}
          <progress value={racer.done} aria-hidden="true" />
        </li>
      ))}
    </ol>
  );
}

/** What the host can do about the game under way, and what everyone can once it is over. */
export function Afterwards(context: RoomContext) {
  const { connection, room, seat } = context;
  const { round, over, way } = room;
  const hosting = seat === room.host;

  async function ask(kind: "results" | "skip"): Promise<void> {
    const { result, message } = await connection.request(kind);
    if (message) connection.troubles.emit(message);
    else if (kind === "results") download("race-results.csv", `${result}`, "text/csv");
  }

  const actions: [shown: boolean, label: string, act: () => unknown, primary?: boolean][] = [
    [
      hosting && (over || way === "alone"),
      way === "alone" ? t`New game` : t`Rematch`,
      () => connection.command({ kind: "start", round: round + 1 }),
      way !== "alone",
    ],
    [hosting && !over && way === "turns", t`Skip this turn`, () => ask("skip")],
    [
      hosting && !over && way !== "alone",
      way === "race" ? t`End the race` : t`End the game`,
      () => connection.command({ kind: "end", round }),
    ],
    [over && way !== "race", t`Replay`, () => replay(context)],
    [hosting && over && way === "race", t`Download the results`, () => ask("results")],
  ];
  return (
    <>
      {hosting && room.hardest.length > 0 && (
        <section className="stack" aria-label={t`Missed most`}>
          <h3>{t`Missed most`}</h3>
          <ul className="rows">
            {room.hardest.map(([text, count]) => (
              <li key={text}>
                <p dir="auto">{text}</p> {plural(count, { one: "# player", other: "# players" })}
              </li>
            ))}
          </ul>
        </section>
      )}
      <div className="cluster">
        {actions
          .filter(([shown]) => shown)
          .map(([, label, act, primary]) => (
            <Button key={label} primary={primary} onClick={act}>
              {label}
            </Button>
          ))}
      </div>
    </>
  );
}
