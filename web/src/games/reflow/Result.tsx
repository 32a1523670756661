import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Standing } from "../../engine/generated/reflow.ts";
import { ResultLine } from "../../play/GameLayout.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import { tipFor } from "./path.ts";
import { aheadText, DEAD_END, hintText, previewText, tutorial } from "./speech.ts";
import { newGame, type Solo, tryForPar } from "./starting.ts";
import type { Play } from "./usePlay.ts";

type ResultProps = { standing: Standing; play: Play; solo?: Solo };

/** The line under the ribbon: the result, or else what to do next. */
export function Result({ standing, play, solo }: ResultProps) {
  const { status, moves, par, dead_end } = standing;
  const atPar = moves === par;

  /** What a puzzle teaches. Nothing else says it to a screen reader, as it does the advice. */
  function lesson(): string | undefined {
    if (par === null || play.heldWidth) return undefined;
    const { level, puzzle = 0 } = solo?.current.get()?.setup ?? {};
    const tip = status === "ready" && tipFor(puzzle);
    if (tip) return say(tip);
    if (level !== "first" || standing.hint) return undefined;
    return tutorial(standing, play.preview?.popping.length ?? 0, play.blocks.length);
  }

  function advice(): string {
    if (par === null) return t`Dealing…`;
    const preview = previewText(play.width, play.preview);
    if (play.heldWidth) {
      const left = aheadText(play.heldWidth, play.blocks.length);
      return play.blocks.length ? `${left} ${t`${preview}.`}` : left;
    }
    return hintText(standing) ?? t`${preview}.`;
  }

  return (
    <>
      <ResultLine status={status}>
        {status === "won" && (
          <>
            <p>
              <Won {...standing} />
            </p>
            {solo && (
              <Button aria-live="off" onClick={() => (atPar ? newGame(solo) : tryForPar(solo))}>
                {atPar ? t`Next puzzle` : t`Try for par`}
              </Button>
            )}
          </>
        )}
      </ResultLine>
      {dead_end && (
        <p className="problem" role="alert">
          {say(DEAD_END)}
        </p>
      )}
      {status !== "won" && !dead_end && (
        <p className="soft" aria-live={lesson() ? "polite" : undefined}>
          {lesson() ?? advice()}
        </p>
      )}
    </>
  );
}

function Won({ moves, par, assisted }: Standing) {
  const over = moves - (par ?? 0);
  return assisted ? (
    <Trans>
      <b>You won</b> in <Plural value={moves} one="# move" other="# moves" />:{" "}
      <Plural value={over} _0="par" other="# over par" />, assisted.
    </Trans>
  ) : (
    <Trans>
      <b>You won</b> in <Plural value={moves} one="# move" other="# moves" />:{" "}
      <Plural value={over} _0="par" other="# over par" />.
    </Trans>
  );
}
