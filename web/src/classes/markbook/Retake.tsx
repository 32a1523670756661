import { t } from "@lingui/core/macro";
import type { Pupil } from "../../engine/generated/classes.ts";
import { markText } from "../../rooms/homework/wording.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { listOf } from "../../ui/language/words.ts";
import type { OpenWork } from "./book.ts";
import { isClosed } from "./marks.ts";
import type { Test } from "./useTest.ts";

/** Allows a pupil another attempt at a test, or takes that back, and lists their earlier marks. */
export function Retake(props: OpenWork & { test: Test; pupil: Pupil }) {
  const { connection, work, test, pupil } = props;
  if (!test.answers) return null;
  const paper = test.answers.papers.find((one) => one.pupil === pupil.id);
  const { attempt = 0, done = false, retake = false, earlier = [] } = paper ?? {};
  const isShutOut = done || isClosed(work, connection.now());
  const marks = listOf(earlier.map((right) => markText(right, work.words)));
  return (
    <>
      {(isShutOut || retake) && (
        <Button
          aria-label={retake ? undefined : t`Allow ${{ name: pupil.name }} another attempt`}
          aria-pressed={retake}
          onClickCapture={dropSecondClick}
          onClick={() =>
            test.room.command({
              kind: "retake",
              pupil: pupil.id,
              attempt: attempt + 1,
              on: !retake,
            })
          }
        >
          {retake ? t`Allowed` : t`Allow`}
        </Button>
      )}
      {earlier.length > 0 && <small>{t`Before: ${marks}`}</small>}
    </>
  );
}
