import { Film } from "lucide-react";
import { useLocation } from "wouter";
import type { GameRecord } from "../engine/generated/core.ts";
import type { Racer } from "../engine/generated/rooms.ts";
import { visiting } from "../records/opening.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/files.ts";
import { clockTime, counted } from "../ui/words.ts";
import type { Connection } from "./connection.ts";
import type { Here } from "./RoomPage.tsx";

export function racerText({ won, over, done, cost, time_ms }: Racer): string {
  if (won) return `${cost ? `${counted(cost, "move")}, ` : ""}${clockTime(time_ms ?? 0)}`;
  return `${over ? "out at " : ""}${Math.floor(100 * done)}%`;
}

function useReplay(connection: Connection): (seat?: number) => Promise<void> {
  const [, navigate] = useLocation();
  return async (seat) => {
    const { result, message } = await connection.request("record", seat);
    if (message) return connection.troubles.emit(message);
    visiting.set(result as GameRecord);
    navigate("/replay");
  };
}

export function Ranking({ connection, room, seat }: Here) {
  const replay = useReplay(connection);
  return (
    <ol className="ranking" aria-label="Ranking">
      {room.ranking.map((racer, place) => (
        <li key={racer.seat} aria-current={racer.seat === seat}>
          <strong>{place + 1}</strong>
          <bdi>{racer.name}</bdi>
          <span>{racerText(racer)}</span>
          {room.over && (
            <IconButton
              icon={Film}
              label={`Replay ${racer.name}`}
              onClick={() => replay(racer.seat)}
            />
          )}
          <progress value={racer.done} aria-hidden="true" />
        </li>
      ))}
    </ol>
  );
}

/** What the host can do about the game under way, and what everyone can once it is over. */
export function Afterwards({ connection, room, seat }: Here) {
  const replay = useReplay(connection);
  const { round, over, way } = room;
  const hosting = seat === room.host;

  async function ask(kind: "results" | "skip"): Promise<void> {
    const { result, message } = await connection.request(kind);
    if (message) connection.troubles.emit(message);
    else if (kind === "results") download("race-results.csv", `${result}`, "text/csv");
  }

  const actions: [shown: boolean, label: string, act: () => unknown][] = [
    [
      hosting && (over || way === "alone"),
      way === "alone" ? "New game" : "Rematch",
      () => connection.command({ kind: "start", round: round + 1 }),
    ],
    [hosting && !over && way === "turns", "Skip this turn", () => ask("skip")],
    [
      hosting && !over && way !== "alone",
      way === "race" ? "End the race" : "End the game",
      () => connection.command({ kind: "end", round }),
    ],
    [over && way !== "race", "Replay", () => replay()],
    [hosting && over && way === "race", "Download the results", () => ask("results")],
  ];
  return (
    <>
      {hosting && room.hardest.length > 0 && (
        <section className="stack" aria-label="Missed most">
          <h3>Missed most</h3>
          <ul className="rows">
            {room.hardest.map(([text, count]) => (
              <li key={text}>
                <p dir="auto">{text}</p> {counted(count, "player")}
              </li>
            ))}
          </ul>
        </section>
      )}
      <div className="cluster">
        {actions
          .filter(([shown]) => shown)
          .map(([, label, act]) => (
            <Button key={label} primary={label === "Rematch"} onClick={act}>
              {label}
            </Button>
          ))}
      </div>
    </>
  );
}
