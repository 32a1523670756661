import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { HomeworkDialog } from "../../decks/teaching/HomeworkDialog.tsx";
import type { HardWord } from "../../engine/generated/classes.ts";
import type { Pair } from "../../engine/generated/deck.ts";
import { newId } from "../../lib/ids.ts";
import { Connection } from "../../rooms/connection/connection.ts";
import { fetchPictures } from "../../rooms/connection/fetchPictures.ts";
import { pictures } from "../../storage/pictures.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import type { Book } from "./book.ts";
import { useReply } from "./useReply.ts";
import { Word } from "./Word.tsx";

const SHOWN_AT_FIRST = 10;
const PAUSE_MS = 5000;

/** The pictures come from the work that had the words, since this device may lack their decks. */
async function fetchTheirPictures(words: HardWord[], token: string): Promise<void> {
  for (const { room, pair } of words) await fetchPictures(new Connection(room, token), pair);
}

/** The words that were missed most: in all work or in one `room`, by all or by one `pupil`. */
export function HardWords(props: Book & { room?: string; pupil?: number }) {
  const { connection, view, pupils, marks, room, pupil } = props;
  const { result: words = [], refusal } = useReply<HardWord[]>(
    () => connection.ask({ kind: "words", id: newId(), room, pupil }),
    { now: `${view.work.length} ${pupils.length}`, soon: marks, pauseMs: PAUSE_MS },
  );
  const [shown, showMore] = useShowMore(words, SHOWN_AT_FIRST);
  const [setting, setSetting] = useState<Pair[]>();
  const { attempt, busy, problem } = useAttempt();
  useEffect(() => void fetchTheirPictures(words, connection.token), [words, connection]);

  async function chooseWork(): Promise<void> {
    await fetchTheirPictures(shown, connection.token);
    if ((await pictures.missing(shown)).length > 0)
      throw new Error(t`Some pictures could not be fetched. Try again.`);
    setSetting(shown.map(({ pair }) => pair));
  }

  if (refusal && words.length === 0) return <p className="problem">{refusal}</p>;
  if (words.length === 0) return null;
  const title = pupil === undefined ? t`Hardest words` : t`Missed words`;
  return (
    <section className="panel stack" aria-label={title}>
      <div className="heading-row">
        <h3>{title}</h3>
        {pupil === undefined && (
          <Button
            aria-disabled={busy}
            onClickCapture={dropSecondClick}
            onClick={() => attempt(chooseWork)}
          >
            {t`Set these words`}
          </Button>
        )}
      </div>
      {problem}
      <ol className="hard-words">
        {shown.map(({ pair, pupils: count }) => (
          <li key={JSON.stringify(pair)}>
            <Word face={pair[0]} /> <Word face={pair[1]} />{" "}
            {pupil === undefined && (
              <small className="soft">{plural(count, { one: "# pupil", other: "# pupils" })}</small>
            )}
          </li>
        ))}
      </ol>
      {showMore && <div>{showMore}</div>}
      {setting && (
        <HomeworkDialog
          source={{ title, pairs: setting }}
          forClass={connection.code}
          onClose={() => setSetting(undefined)}
        />
      )}
    </section>
  );
}
