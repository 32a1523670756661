import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { Link } from "wouter";
import type { Aid, Standing } from "../../engine/generated/mines.ts";
import { Store, useStore } from "../../lib/store.ts";
import { timeToBeatText } from "../../play/challenge.ts";
import { finalTime } from "../../play/clock.ts";
import { ResultLine } from "../../play/GameLayout.tsx";
import type { Save } from "../../storage/games/save.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import { inSeconds, listOf, numeral } from "../../ui/language/words.ts";
import { onDemand } from "../../ui/page/onDemand.tsx";
import { useTutorialOffer } from "./learning.ts";
import type { MinesModel } from "./model.ts";
import { retryBoard, type Solo, undoLoss } from "./setup/starting.ts";

const AID_NAMES: Record<Aid, MessageDescriptor> = {
  superman: msg`Superman was on`,
  "all-flags": msg`every flag was down, and at least one was wrong`,
  practice: msg`practice on a known board`,
  hint: msg`a hint`,
  odds: msg`the odds`,
  bot: msg`the bot`,
};

const ChallengeDialog = onDemand(() => import("../../play/ChallengeDialog.tsx"));

const NO_SAVE = new Store<Save | null>(null);
/** On a board of more cells than this, the eye cannot tell how much is left. */
const SAY_CLEARED_ABOVE = 2000;

type ResultProps = { model: MinesModel; solo?: Solo; showMines?: () => void; figures: ReactNode };

/** The line under the board: the result, or else how the game stands. */
export function Result({ model, solo, showMines, figures }: ResultProps) {
  const save = useStore(solo?.save ?? NO_SAVE);
  const { status, aids, ended_at } = model.standing;
  const offersTutorial = useTutorialOffer(solo !== undefined && status === "ready");
  const over = ended_at !== null;
  // A friend's board is stored as practice, even when it is new to this player.
  const isFirstSight = save?.timeToBeat && !save.knownBoard;
  const helps = isFirstSight ? aids.filter((aid) => aid !== "practice") : aids;
  const standing = { ...model.standing, aids: helps };
  return (
    <>
      <ResultLine status={status}>
        {over && (
          <>
            <p>
              {status === "won" ? <Won {...standing} /> : <Lost {...standing} />}
              {figures}
            </p>
            {solo && <ResultButtons solo={solo} standing={standing} showMines={showMines} />}
          </>
        )}
      </ResultLine>
      {!over && (
        <p className="soft">
          {[timeToBeatText(save?.timeToBeat), clearedText(model), advice(standing)]
            .filter(Boolean)
            .join(" ")}
          {offersTutorial && (
            <>
              {" "}
              <Link
                className="first-tutorial"
                href="/learn?lesson=numbers"
              >{t`New to this? Play the first lesson.`}</Link>
            </>
          )}
        </p>
      )}
    </>
  );
}

type ResultButtonsProps = { solo: Solo; standing: Standing; showMines?: () => void };

function ResultButtons({ solo, standing, showMines }: ResultButtonsProps) {
  const challenge = { ms: finalTime(standing), assisted: standing.aids.length > 0 };
  const [challenging, setChallenging] = useState(false);
  return (
    <>
      {standing.status === "won" ? (
        <Button aria-live="off" onClick={() => setChallenging(true)}>{t`Beat my time`}</Button>
      ) : (
        <Button aria-live="off" onClick={() => undoLoss(solo)}>{t`Undo`}</Button>
      )}
      {showMines ? (
        <Button aria-live="off" onClick={showMines}>{t`Show mines`}</Button>
      ) : (
        // The second half of a double tap on Show mines lands here.
        <Button
          aria-live="off"
          onClick={({ detail }) => detail < 2 && retryBoard(solo)}
        >{t`Retry board`}</Button>
      )}
      {challenging &&
        // Outside the result's live region, which would read the whole dialog out.
        createPortal(
          <ChallengeDialog
            solo={solo}
            challenge={challenge}
            onClose={() => setChallenging(false)}
          />,
          document.querySelector("main") ?? document.body,
        )}
    </>
  );
}

function clearedText({ size: { width, height, mines }, standing }: MinesModel): string {
  if (width * height <= SAY_CLEARED_ABOVE || standing.status !== "playing") return "";
  // Rounded down, so that it never says 100% too soon.
  const done = Math.floor(1000 * (1 - standing.safe_left / (width * height - mines))) / 1000;
  const share = numeral(done, { style: "percent", minimumFractionDigits: 1 });
  return t`${share} cleared.`;
}

function Won(standing: Standing) {
  const time = inSeconds(finalTime(standing));
  return standing.aids.length > 0 ? (
    <Trans>
      <b>You won</b> in {time}, assisted.
    </Trans>
  ) : (
    <Trans>
      <b>You won</b> in {time}.
    </Trans>
  );
}

function Lost({ aids, safe_left: cells }: Standing) {
  return aids.length > 0 ? (
    <Trans>
      <b>You lost</b> with <Plural value={cells} one="# cell" other="# cells" /> to go, assisted.
    </Trans>
  ) : (
    <Trans>
      <b>You lost</b> with <Plural value={cells} one="# cell" other="# cells" /> to go.
    </Trans>
  );
}

function advice({ status, aids, start, penalty_ms }: Standing): string {
  if (penalty_ms) return t`Mines have added ${{ seconds: penalty_ms / 1000 }} s to your time.`;
  const names = aids.map((aid) => say(AID_NAMES[aid]));
  const assisted = aids.length > 0 ? t`Assisted: ${{ kinds: listOf(names) }}.` : "";
  if (start) return `${t`The ringed cell is safe.`} ${assisted}`;
  return status === "ready" ? t`Open any cell. The first one is always safe.` : assisted;
}
