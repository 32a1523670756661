import { t } from "@lingui/core/macro";
import { useId } from "react";
import { faceText } from "../../deck/faces/cardNames.ts";
import { LONGEST_TITLE } from "../../engine/generated/rooms.ts";
import { dateOfDay, today } from "../../lib/days.ts";
import { Field, Select } from "../../ui/controls/controls.tsx";
import { say } from "../../ui/language/language.ts";
import { factsOf, numeral } from "../../ui/language/words.ts";
import { SIDES } from "../sides.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { ClosingDate } from "./ClosingDate.tsx";
import { TestWords } from "./TestWords.tsx";
import type { Choices, Source } from "./task.ts";

type Props = { source: Source; choices: Choices; onChange(part: Partial<Choices>): void };

/** What is set: the way to play, what that way needs to know, the title and the closing date. */
export function TaskFields({ source, choices, onChange }: Props) {
  const ways = useDeckGames().flatMap((game) => game.homework);
  const id = useId();
  const { way } = choices;
  const example = (side: 0 | 1) =>
    source.pairs.slice(0, 1).map((pair) => faceText(pair[side]).slice(0, 24));
  return (
    <>
      <fieldset aria-describedby={`${id}hint`}>
        <legend>{t`Way to play`}</legend>
        <div className="homework-ways">
          {ways.map((one) => (
            <label key={one.id}>
              <input
                type="radio"
                name={id}
                checked={one === way}
                onChange={() => onChange({ way: one })}
              />
              <one.Icon /> {say(one.label)}
            </label>
          ))}
        </div>
        <p className="soft homework-hint" id={`${id}hint`} aria-live="polite">
          {say(way.hint)}
        </p>
      </fieldset>
      <Field
        label={t`Title`}
        dir="auto"
        maxLength={LONGEST_TITLE}
        value={choices.title}
        onChange={({ target }) => onChange({ title: target.value })}
      />
      <div className="homework-pair">
        <ClosingDate
          at={choices.closesAt}
          min={dateOfDay(today())}
          onChange={(closesAt) => onChange({ closesAt })}
        />
        {way.rounds ? (
          <Select
            label={t`Pairs in a round`}
            options={Object.fromEntries(way.rounds.sizes.map((size) => [size, numeral(size)]))}
            value={`${choices.roundSize ?? way.rounds.usual}`}
            onChange={(size) => onChange({ roundSize: Number(size) })}
          />
        ) : (
          <Select
            label={t`The side to type`}
            options={Object.fromEntries(
              SIDES.map((side) => [side, factsOf(side ? t`Back` : t`Front`, ...example(side))]),
            )}
            value={`${choices.side}`}
            onChange={(side) => onChange({ side: side === "0" ? 0 : 1 })}
          />
        )}
      </div>
      {way.mostAsked !== undefined && (
        <TestWords
          pairs={source.pairs}
          rows={choices.rows}
          onChange={(rows) => onChange({ rows })}
        />
      )}
    </>
  );
}
