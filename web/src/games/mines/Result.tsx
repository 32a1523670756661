import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Aid, Standing } from "../../engine/generated/mines.ts";
import { ResultLine } from "../../play/GameLayout.tsx";
import { Button } from "../../ui/controls.tsx";
import { say } from "../../ui/language.ts";
import { inSeconds, listOf } from "../../ui/words.ts";
import { retryBoard, type Solo } from "./starting.ts";
import { WinFigures } from "./WinFigures.tsx";

const AID_NAMES: Record<Aid, MessageDescriptor> = {
  superman: msg`Superman was on`,
  "all-flags": msg`every flag was down, and one was wrong`,
  practice: msg`practice on a known board`,
  hint: msg`a hint`,
  odds: msg`the odds`,
  bot: msg`the bot`,
};

/** The line under the board: the result, or else how the game stands. */
export function Result({ standing, solo }: { standing: Standing; solo?: Solo }) {
  const { status } = standing;
  const over = standing.ended_at !== null;
  return (
    <>
      <ResultLine status={status}>
        {over && (
          <>
            <p>
              {status === "won" ? <Won {...standing} /> : <Lost {...standing} />}
              {status === "won" && solo && <WinFigures solo={solo} />}
            </p>
            {solo && <Button onClick={() => retryBoard(solo)}>{t`Retry board`}</Button>}
          </>
        )}
      </ResultLine>
      {!over && <p className="soft">{advice(standing)}</p>}
    </>
  );
}

function Won({ aids, started_at, ended_at }: Standing) {
  const time = inSeconds((ended_at ?? 0) - (started_at ?? 0));
  return aids.length > 0 ? (
    <Trans>
      <strong>You won</strong> in {time}, assisted.
    </Trans>
  ) : (
    <Trans>
      <strong>You won</strong> in {time}.
    </Trans>
  );
}

function Lost({ aids, safe_left: cells }: Standing) {
  return aids.length > 0 ? (
    <Trans>
      <strong>You lost</strong> with <Plural value={cells} one="# cell" other="# cells" /> to go,
      assisted.
    </Trans>
  ) : (
    <Trans>
      <strong>You lost</strong> with <Plural value={cells} one="# cell" other="# cells" /> to go.
    </Trans>
  );
}

function advice({ status, aids, start }: Standing): string {
  const names = aids.map((aid) => say(AID_NAMES[aid]));
  const assisted = aids.length > 0 ? t`Assisted: ${{ kinds: listOf(names) }}.` : "";
  if (start) return `${t`The ringed cell is safe.`} ${assisted}`;
  return status === "ready" ? t`Open any cell. The first one is always safe.` : assisted;
}
