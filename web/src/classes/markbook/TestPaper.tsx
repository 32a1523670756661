import "./paper.css";
import { t } from "@lingui/core/macro";
import { Printer, Volume2 } from "lucide-react";
import { useState } from "react";
import { FaceView } from "../../deck/faces/FaceView.tsx";
import type { Face } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { Button, Choices } from "../../ui/controls/controls.tsx";
import { listOf } from "../../ui/language/words.ts";
import type { OpenWork } from "./book.ts";
import { useTest } from "./useTest.ts";
import { Word } from "./Word.tsx";

/** A test to hand out, or its key. They print apart, since a class needs thirty of only one. */
export function TestPaper(open: OpenWork) {
  const { room, answers, trouble } = useTest(open);
  const isWaiting = useStore(room.isFetchingPictures) || !answers;
  const [isKey, showKey] = useState(false);
  const key = t`Answer key`;
  return (
    <>
      <div className="cluster paper-controls unprinted">
        <Choices
          label={t`Show`}
          choices={[
            { value: false, label: t`Test` },
            { value: true, label: key },
          ]}
          chosen={isKey}
          onChoose={showKey}
        />
        <Button primary disabled={isWaiting} onClick={() => print()}>
          <Printer /> {t`Print`}
        </Button>
      </div>
      {trouble}
      <article className="test-paper">
        <header>
          <h3>
            <bdi translate="no">{open.work.title}</bdi>
          </h3>
          <bdi translate="no">{open.view.name}</bdi>
        </header>
        {isKey ? (
          <strong>{key}</strong>
        ) : (
          <p className="paper-blanks">
            <span>{t({ message: "Name", context: "sheet heading" })}</span>
            <span>{t({ message: "Date", context: "sheet heading" })}</span>
          </p>
        )}
        <ol>
          {answers?.questions.map(({ asked, answer, accepted }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: questions may repeat, and never move
            <li key={row}>
              {isKey ? <Word face={asked} /> : <Question face={asked} />}
              <div>
                {isKey && <Word face={{ ...answer, picture: undefined }} />}
                {isKey && accepted.length > 0 && (
                  <small>{t`Also accepted: ${{ answers: listOf(accepted) }}`}</small>
                )}
              </div>
            </li>
          ))}
        </ol>
      </article>
    </>
  );
}

/** A picture's description, or a word for the teacher to read out, could give the answer away. */
function Question({ face }: { face: Face }) {
  if (!face.picture && !face.heard) return <Word face={face} />;
  return (
    <span className="marked-word">
      {face.picture ? <FaceView face={face} described /> : <Volume2 />}
    </span>
  );
}
