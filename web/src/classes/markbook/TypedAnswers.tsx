import "./answers.css";
import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import { useMemo, useState } from "react";
import type { Pupil } from "../../engine/generated/classes.ts";
import { Button, Select } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { listOf } from "../../ui/language/words.ts";
import { type Given, givenBy, keyOf } from "./given.ts";
import type { Test } from "./useTest.ts";
import { Word } from "./Word.tsx";

const SHOWN_AT_FIRST = 30;
const EVERYONE = "all";

/** What was typed in a test: the class's wrong answers, or all of one pupil's. */
export function TypedAnswers({ pupils, test: { room, answers } }: { pupils: Pupil[]; test: Test }) {
  const [chosen, choose] = useState(EVERYONE);
  const one = pupils.find((pupil) => optionOf(pupil) === chosen);
  const rows = useMemo(() => {
    const given = answers ? givenBy(one ? [one] : pupils, answers) : [];
    return (answers?.questions ?? [])
      .map((question, row) => ({
        ...question,
        row,
        given: (given[row] ?? []).filter(({ right, accepted }) => one || accepted || !right),
      }))
      .filter(({ given }) => given.length > 0);
  }, [answers, pupils, one]);
  const [shown, showMore] = useShowMore(rows, SHOWN_AT_FIRST);

  if (!answers?.papers.some(({ attempt }) => attempt > 0)) return null;
  const names = Object.fromEntries(pupils.map((pupil) => [optionOf(pupil), pupil.name]));
  return (
    <section className="panel stack" aria-label={t`What was typed`}>
      <h3>{t`What was typed`}</h3>
      <Select
        label={t`Show`}
        options={{ [EVERYONE]: t`Everyone’s wrong answers`, ...names }}
        value={one ? chosen : EVERYONE}
        onChange={choose}
      />
      <p className="soft">
        {rows.length > 0
          ? t`An answer that you accept counts for everyone who gave it.`
          : t`None yet.`}
      </p>
      <ol className="typed-answers">
        {shown.map(({ row, asked, answer, given }) => (
          <li key={row}>
            <p>
              <Word face={asked} /> <Word face={answer} />
            </p>
            <ul>
              {given.map((one) => (
                <Answer
                  key={keyOf(one)}
                  given={one}
                  onAccept={(typed, on) => room.command({ kind: "accept", row, typed, on })}
                />
              ))}
            </ul>
          </li>
        ))}
      </ol>
      {showMore && <div>{showMore}</div>}
    </section>
  );
}

/** An object would list plain numbers first, and in their own order. */
const optionOf = ({ id }: Pupil) => `pupil ${id}`;

type AnswerProps = { given: Given; onAccept(typed: string, on: boolean): unknown };

function Answer({ given: { typed, right, accepted, names }, onAccept }: AnswerProps) {
  const Sign = right ? Check : X;
  return (
    <li data-right={right}>
      <Sign
        role="img"
        aria-hidden={false}
        aria-label={right ? t`Counts as right` : t`Counts as wrong`}
      />
      <div>
        {typed === null ? <i>{t`I don’t know`}</i> : <bdi translate="no">{typed}</bdi>}{" "}
        <small translate="no">{listOf(names)}</small>
      </div>
      {typed !== null && (accepted || !right) && (
        <Button
          aria-label={accepted ? undefined : t`Accept “${typed}”`}
          aria-pressed={accepted}
          onClickCapture={dropSecondClick}
          onClick={() => onAccept(typed, !accepted)}
        >
          {accepted ? t`Accepted` : t`Accept`}
        </Button>
      )}
    </li>
  );
}
