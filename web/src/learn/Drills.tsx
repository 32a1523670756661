import { msg, plural, t } from "@lingui/core/macro";
import { Flag } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import type { Cell } from "../engine/generated/mines.ts";
import { type Mark, marked } from "../games/mines/board/marks.ts";
import { HintSteps } from "../games/mines/coach/HintSteps.tsx";
import { oddsCaption } from "../games/mines/coach/remarks.ts";
import { useSteps } from "../games/mines/coach/useSteps.ts";
import { announce } from "../ui/access/announcer.tsx";
import { Button, IconButton } from "../ui/controls/controls.tsx";
import { say } from "../ui/language/language.ts";
import { DrillBoard, useDrillCells } from "./DrillBoard.tsx";
import { type Posed, type Turn, useDrills } from "./useDrills.ts";

const TASKS = {
  mine: msg`Flag a cell that must be a mine.`,
  safe: msg`Open a cell that must be safe.`,
  guess: msg`Nothing is safe. Open the least risky cell.`,
  "50/50": msg`Find the true 50/50, and open one of its cells.`,
};

/** Sets drill after drill, and shows what Python says of each answer. */
export function Drills({ pose }: { pose: () => Promise<Posed> }) {
  const { turn, failure, next, answer } = useDrills(pose);
  return (
    <>
      {failure && (
        <div className="banner alarming" role="alert">
          <p>{failure}</p>
          {!turn && <Button onClick={next}>{t`Retry`}</Button>}
        </div>
      )}
      {turn && <Question turn={turn} onAnswer={answer} onNext={next} />}
      {!turn && !failure && (
        <p className="soft drill-waiting" role="status">
          {t`Laying out a board…`}
        </p>
      )}
    </>
  );
}

type QuestionProps = {
  turn: Turn;
  onAnswer(cell: Cell | null, flag?: boolean): Promise<void>;
  onNext(): void;
};

function Question({ turn, onAnswer, onNext }: QuestionProps) {
  const { topic, look, judgement } = turn;
  const cell = judgement?.cell;
  const drill = useMemo(
    () => (judgement?.window ? { ...turn.drill, window: judgement.window } : turn.drill),
    [turn.drill, judgement?.window],
  );
  const wantsFlag = drill.goal === "mine";
  const flagged = wantsFlag && judgement?.right ? cell : undefined;
  const board = useDrillCells(drill, flagged);
  const proof = judgement?.proof ?? null;
  // After a right answer the last step is enough, unless it only closes a chain or names a guess.
  const isProved = judgement?.right && !["cases", "guess"].includes(judgement.proof.rule);
  const stepping = useSteps(proof, 1, isProved ? Infinity : 1);
  const { section, nextButton } = useFocusFollowing(turn);
  const [flagMode, setFlagMode] = useState(false);

  const marks: Mark[] = judgement
    ? [
        ...stepping.marks.filter((mark) => `${mark.cell}` !== `${flagged}`),
        ...marked("safe", judgement.proof.safe),
        ...marked(judgement.right ? "chosen" : "fatal", cell ? [cell] : []),
      ]
    : (look?.numbers.map((number) => ({ ...number, kind: "lit" })) ?? []);
  const left = Math.max(board.minesLeft, 0);
  const odds = stepping.at === stepping.last ? judgement?.odds : undefined;

  return (
    <section ref={section} className="drill" aria-label={t`Drill`}>
      <div className="drill-task">
        <h3>{say(TASKS[drill.goal])}</h3>
        {wantsFlag && (
          <IconButton
            icon={Flag}
            label={t`Flag mode`}
            aria-pressed={flagMode}
            onClick={() => setFlagMode(!flagMode)}
          />
        )}
        {(topic === "count" || topic === "guess") && (
          <span className="badge">
            {plural(left, { one: "# mine left", other: "# mines left" })}
          </span>
        )}
      </div>
      <DrillBoard
        drill={drill}
        board={board}
        marks={marks}
        odds={odds}
        flagMode={wantsFlag && flagMode}
        onAnswer={judgement ? undefined : onAnswer}
      />
      <div className="drill-answer" role="status" aria-label={t`Answer`}>
        {judgement && (
          <p className="drill-verdict" data-right={cell ? judgement.right : undefined}>
            {say(judgement.reason)}
          </p>
        )}
        <div className="coach">
          {judgement && <HintSteps stepping={stepping} />}
          {!judgement && look && look.numbers.length > 0 && (
            <p>
              <span aria-hidden="true">{say(look.text)}</span>
              <span className="unseen">{say(look.spoken)}</span>
            </p>
          )}
        </div>
        {wantsFlag && !judgement && (
          <p className="soft">
            {t`To place a flag, use a right click, a long press or the F key, or turn on the flag button first.`}
          </p>
        )}
        {odds?.untouched !== undefined && <p className="soft">{oddsCaption(odds)}</p>}
      </div>
      <div className="drill-buttons">
        <Button aria-disabled={judgement !== undefined} onClick={() => onAnswer(null)}>
          {t`Show me`}
        </Button>
        <Button
          ref={nextButton}
          primary={judgement !== undefined}
          // The Enter that answered may still be held down.
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          onClick={(event) => event.detail < 2 && onNext()}
        >
          {judgement ? t`Next drill` : t`Skip`}
        </Button>
      </div>
    </section>
  );
}

/** The focus goes on to the button after a right answer, and back to the board for a new drill. */
function useFocusFollowing({ drill, judgement }: Turn) {
  const section = useRef<HTMLElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!judgement) return;
    // On a short screen the verdict lies below the fold.
    scrollTo({ top: document.documentElement.scrollHeight });
    if (judgement.right) nextButton.current?.focus({ preventScroll: true });
  }, [judgement]);
  useEffect(() => {
    if (document.activeElement !== nextButton.current) return;
    const cell = section.current?.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]');
    cell?.focus({ preventScroll: true });
    announce(say(TASKS[drill.goal]));
  }, [drill]);
  return { section, nextButton };
}
