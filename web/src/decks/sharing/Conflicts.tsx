import { t } from "@lingui/core/macro";
import { type ReactNode, useId } from "react";
import type { Deck } from "../../engine/generated/deck.ts";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { languageName, listOf } from "../../ui/language/words.ts";
import { FaceText } from "../editor/Thumbnail.tsx";
import type { Conflict, Setting } from "./updating.ts";

const SHOWN = 8;

type ConflictsProps = {
  conflicts: Conflict[];
  kept: Deck;
  given: Deck;
  takeTheirs: ReadonlySet<string>;
  onChoose: (takeTheirs: ReadonlySet<string>) => void;
};

function describe(setting: Setting, deck: Deck): [label: string, value: string] {
  const state = (isOn?: boolean) => (isOn ? t`On` : t`Off`);
  const heard = [t`Fronts are only heard`, t`Backs are only heard`].filter(
    (_, side) => deck.heard?.[side],
  );
  const languages = deck.languages.map((tag) => (tag ? languageName(tag) : t`Not set`));
  const all: Record<Setting, [string, string]> = {
    name: [t`Name`, deck.name],
    languages: [t`Language`, languages.join(" – ")],
    sided: [t`Two card backs`, state(deck.sided)],
    heard: [t`Heard cards`, listOf(heard) || state(false)],
    twins: [t`Two copies of each picture`, state(deck.twins)],
    learnt: [t`The side to type`, [t`Front`, t`Back`][deck.learnt ?? -1] ?? t`Not set`],
    every_part: [
      t`Ask for every part`,
      deck.every_part === undefined ? t`Not set` : state(deck.every_part),
    ],
  };
  return all[setting];
}

/** Each face or setting that both versions have changed, with a choice between the two. */
export function Conflicts({ conflicts, kept, given, takeTheirs, onChoose }: ConflictsProps) {
  const group = useId();
  const [shown, more] = useShowMore(conflicts, SHOWN);
  if (conflicts.length === 0) return null;

  function partsOf(conflict: Conflict): [legend: ReactNode, ours: ReactNode, theirs: ReactNode] {
    if ("setting" in conflict) {
      const [label, ours] = describe(conflict.setting, kept);
      return [label, ours, describe(conflict.setting, given)[1]];
    }
    const { side, number, ours, theirs } = conflict;
    const legend = (
      <>
        {side ? t`Back ${number}` : t`Front ${number}`}{" "}
        <span className="soft">
          (<FaceText face={ours[side ? 0 : 1]} />)
        </span>
      </>
    );
    const [mine, newer] = [ours, theirs].map((pair) => <FaceText key={side} face={pair[side]} />);
    return [legend, mine, newer];
  }

  function choose(key: string, isTheirs: boolean): void {
    const others = [...takeTheirs].filter((other) => other !== key);
    onChoose(new Set(isTheirs ? [...others, key] : others));
  }

  return (
    <>
      <p>{t`You have both changed these. Choose which to use.`}</p>
      {shown.map((conflict) => {
        const [legend, ours, theirs] = partsOf(conflict);
        const option = (isTheirs: boolean, label: string, value: ReactNode) => (
          <label>
            <span>
              <input
                type="radio"
                name={`${group} ${conflict.key}`}
                checked={takeTheirs.has(conflict.key) === isTheirs}
                onChange={() => choose(conflict.key, isTheirs)}
              />
              {label}
            </span>{" "}
            <span dir="auto">{value}</span>
          </label>
        );
        return (
          <fieldset key={conflict.key} className="reading-choice conflict">
            <legend>{legend}</legend>
            {option(false, t`Your deck`, ours)}
            {option(true, t`Newer version`, theirs)}
          </fieldset>
        );
      })}
      {more}
    </>
  );
}
