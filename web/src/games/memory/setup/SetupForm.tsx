import { t } from "@lingui/core/macro";
import { useState } from "react";
import { pairCount } from "../../../deck/pairCount.ts";
import { LEVELS, THEME_OUTLINES, type Theme } from "../../../engine/generated/memory.ts";
import { useStore } from "../../../lib/store.ts";
import type { SetupFormProps } from "../../../play/module.ts";
import { decks } from "../../../storage/decks/decks.ts";
import { useCollection } from "../../../storage/useCollection.ts";
import { Choices, Select } from "../../../ui/controls/controls.tsx";
import { sayEach } from "../../../ui/language/language.ts";
import type { MemoryGame } from "../model.ts";
import { PairsDialog } from "./SetupDialogs.tsx";
import { isLevel, isTheme, THEME_NAMES } from "./settings.ts";
import { choiceOf, newGame, type Starter, startGame } from "./starting.ts";

const CUSTOM = 0;

const isPictures = (theme: string) => !(theme in THEME_OUTLINES);

export function SetupForm({ solo }: SetupFormProps<MemoryGame>) {
  const choice = choiceOf(useStore(solo.current));
  const ownDecks = useCollection(decks) ?? [];
  const [asking, setAsking] = useState(false);
  const start: Starter = (change) => startGame(solo, change);
  const isCustom = !isLevel(choice.pairs);
  // Face up, twin pictures are no game. An address may still ask for it, and then needs a way back.
  const offersMatch = choice.match || choice.round !== null || !isPictures(choice.theme);

  function choose(name: string): void {
    const theme = { theme: name as Theme, deck: null, match: choice.match && !isPictures(name) };
    void newGame(solo, isTheme(name) ? theme : { deck: name });
  }

  return (
    <>
      <Choices
        label={t`Level`}
        choices={[
          { value: LEVELS.easy, label: t`Easy`, detail: pairCount(LEVELS.easy) },
          { value: LEVELS.medium, label: t`Medium`, detail: pairCount(LEVELS.medium) },
          { value: LEVELS.hard, label: t`Hard`, detail: pairCount(LEVELS.hard) },
          {
            value: CUSTOM,
            label: t`Custom`,
            detail: isCustom ? pairCount(choice.pairs) : undefined,
          },
        ]}
        chosen={isCustom ? CUSTOM : choice.pairs}
        onChoose={(pairs) => (pairs === CUSTOM ? setAsking(true) : newGame(solo, { pairs }))}
      />
      <div className="memory-subject">
        <Select
          label={t`Theme`}
          options={{
            ...sayEach(THEME_NAMES),
            ...Object.fromEntries(ownDecks.map(({ id, name }) => [id, name])),
          }}
          value={choice.round?.deck ?? choice.theme}
          onChange={choose}
        />
        {offersMatch && (
          <Choices
            label={t`Way to play`}
            choices={[
              { value: false, label: t`Memory` },
              { value: true, label: t({ message: "Match", context: "way to play" }) },
            ]}
            chosen={choice.match}
            onChoose={(match) => newGame(solo, { match })}
          />
        )}
      </div>
      {asking && <PairsDialog choice={choice} onStart={start} onClose={() => setAsking(false)} />}
    </>
  );
}
