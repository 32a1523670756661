import "./homework.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import { faceText } from "../../deck/faces/cardNames.ts";
import { FaceView } from "../../deck/faces/FaceView.tsx";
import { reviseAddress, useRevision } from "../../deck/progress/useRevision.ts";
import type { Face } from "../../engine/generated/deck.ts";
import type { MissedWord, PupilWorkView } from "../../engine/generated/rooms.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { fetchPictures } from "../connection/fetchPictures.ts";
import type { RoomContext } from "../context.ts";
import { markText, modeName } from "./wording.ts";

/** `onRetake` is given if the teacher has allowed another attempt at a test. */
type Props = RoomContext<PupilWorkView> & { onRetake?(): void };

/** Work that is finished or closed: the mark, the missed words, and the way to Revise. */
export function LastScreen({ connection, room, status, onRetake }: Props) {
  const { work, done, late, right, answered, missed } = room;
  const hasMark = right !== null && (done || answered > 0);
  const total = work.words;
  const spoken = hasMark ? t`Right at the first try: ${right} of ${total}.` : "";
  const isWithheld = missed.some(({ answer }) => answer === null);
  useEffect(() => announce(spoken), [spoken]);
  useEffect(() => void fetchPictures(connection, missed), [connection, missed]);

  return (
    <Page title={modeName(work.mode)} view="result" className="doorway work-end">
      {status}
      <div className="panel stack">
        <h2 dir="auto">{room.title}</h2>
        <div className="work-mark" role="status" aria-label={t`Result`}>
          {hasMark && (
            // It is announced in words, since “1/3” may be read as a fraction.
            <p aria-live="off">
              <strong dir="ltr">{markText(right, total)}</strong>{" "}
              <span className="soft">{t`right at the first try`}</span>{" "}
              {late && <span className="badge">{t`Late`}</span>}
            </p>
          )}
          <p>
            {done
              ? t`You have finished. Your teacher has your result.`
              : t`This homework has closed.`}
          </p>
        </div>
        <div className="cluster">
          {onRetake && <Button primary onClick={onRetake}>{t`Another attempt`}</Button>}
          {hasMark && !isWithheld && <ReviseLink {...room} />}
          <Link className="button" href="/">{t`My homework`}</Link>
        </div>
        {missed.length > 0 && <MissedWords missed={missed} />}
        {isWithheld && (
          <p className="soft">{t`The answers are shown once the test is over for everyone.`}</p>
        )}
      </div>
    </Page>
  );
}

/** It appears once the words have been gathered, and leads to the deck that has this work's. */
function ReviseLink({ missed, title }: PupilWorkView) {
  const all = useRevision();
  const texts = new Set(missed.map(({ asked }) => asked.text.trim()));
  const fitOf = ({ deck }: (typeof all)[number]) =>
    2 * deck.pairs.flat().filter(({ text }) => text && texts.has(text.trim())).length +
    Number(deck.name === title);
  const [best] = all.toSorted((a, b) => fitOf(b) - fitOf(a) || b.deck.changed - a.deck.changed);
  if (!best) return null;
  return <Link className="button primary" href={reviseAddress(best)}>{t`Revise`}</Link>;
}

function MissedWords({ missed }: { missed: MissedWord[] }) {
  const shown = (face: Face) =>
    face.picture ? (
      <FaceView face={face} described />
    ) : (
      <bdi lang={face.lang}>{faceText(face)}</bdi>
    );
  return (
    <table className="plain-table work-missed">
      <caption>{t`Words to look at again`}</caption>
      <tbody>
        {missed.map(({ asked, answer, typed }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows may repeat, and never move
          <tr key={at}>
            <th scope="row">{shown(asked)}</th>
            <td>
              {answer && <strong>{shown(answer)}</strong>}
              {typed && (
                <p className="soft">
                  <small>{t`You typed`}</small> <bdi>{typed}</bdi>
                </p>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
