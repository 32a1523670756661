import type { ReactNode } from "react";
import type { Aid, Standing } from "../../engine/generated/mines.ts";
import { ResultLine } from "../../play/GameLayout.tsx";
import { Button } from "../../ui/controls.tsx";
import { counted } from "../../ui/words.ts";

const AID_NAMES: Record<Aid, string> = {
  superman: "Superman was on",
  "all-flags": "every flag was down, and one was wrong",
  practice: "practice on a known board",
  hint: "a hint",
  odds: "the odds",
  bot: "the bot",
};

type ResultProps = {
  standing: Standing;
  notice: ReactNode;
  /** Shown after a win. */
  figures?: ReactNode;
  onAgain?: () => void;
};

/** The line under the board: the result, else a notice, else how the game stands. */
export function Result({ standing, notice, figures, onAgain }: ResultProps) {
  const { status, aids, started_at, ended_at, safe_left } = standing;
  const over = ended_at !== null;
  const seconds = (((ended_at ?? 0) - (started_at ?? 0)) / 1000).toFixed(2);
  return (
    <>
      {notice}
      <ResultLine status={status}>
        {over && (
          <>
            <p>
              <strong>{status === "won" ? "You won" : "You lost"}</strong>{" "}
              {status === "won" ? `in ${seconds} s` : `with ${counted(safe_left, "cell")} to go`}
              {aids.length > 0 && ", assisted"}.{status === "won" && figures}
            </p>
            {onAgain && <Button onClick={onAgain}>Retry board</Button>}
          </>
        )}
      </ResultLine>
      {!over && !notice && <p className="soft">{advice(standing)}</p>}
    </>
  );
}

function advice({ status, aids, start }: Standing): string {
  const assisted = aids.length ? `Assisted: ${aids.map((aid) => AID_NAMES[aid]).join("; ")}.` : "";
  if (start) return `The ringed cell is safe. ${assisted}`;
  return status === "ready" ? "Open any cell. The first one is always safe." : assisted;
}
