import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { deckAddress } from "../../../deck/progress/sitting.ts";
import { useStore } from "../../../lib/store.ts";
import type { SetupFormProps } from "../../../play/module.ts";
import { decks, lastChangedFirst } from "../../../storage/decks/decks.ts";
import { useCollection } from "../../../storage/useCollection.ts";
import { Choices, Select } from "../../../ui/controls/controls.tsx";
import type { WriteGame } from "../model.ts";
import { sampleName } from "./sample.ts";
import { extraOf, newGame, type Way, wishOf } from "./starting.ts";

export function SetupForm({ solo }: SetupFormProps<WriteGame>) {
  const game = useStore(solo.current);
  const { deck = "", way, pairs } = wishOf(game);
  const kept = [...(useCollection(decks) ?? [])].sort(lastChangedFirst);
  const name = extraOf(game)?.round?.name ?? "";

  if (pairs) {
    return (
      <p className="write-revising">
        <strong className="write-deck-name" dir="auto">
          {name}
        </strong>
        <Link href={deckAddress(deck)}>{t`Stop for now`}</Link>
      </p>
    );
  }
  return (
    <>
      <Select
        label={t`Deck`}
        options={{
          ...(deck && { [deck]: name }),
          ...Object.fromEntries(kept.map(({ id, name }) => [id, name])),
          "": sampleName(),
        }}
        value={deck}
        onChange={(deck) => newGame(solo, { deck, side: undefined })}
      />
      <Choices<Way>
        label={t`Way to ask`}
        choices={[
          { value: "practice", label: t`Practise` },
          { value: "heard", label: t`By ear` },
          { value: "test", label: t`Test` },
        ]}
        chosen={way}
        onChoose={(way) => newGame(solo, { way })}
      />
      {!deck && (
        <Link className="write-own-words" href="/decks">
          {t`Paste your own words`}
        </Link>
      )}
    </>
  );
}
