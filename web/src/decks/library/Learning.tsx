import { plural, t } from "@lingui/core/macro";
import { Settings2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { learntSide, newPerDay } from "../../deck/learning.ts";
import type { Deck } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { decks, type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { Button, IconButton, Select } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { factsOf, languageName, numeral } from "../../ui/language/words.ts";
import { SIDES, type Side } from "../sides.ts";

const DAILY_NUMBERS = [0, 3, 5, 10, 15, 20, 30, 40, 50, 100];
const LONGEST_EXAMPLE = 24;

/** Its language, unless that does not tell it from the other side. */
function sideName({ languages }: Deck, side: Side): string {
  if (languages[side] && languages[0] !== languages[1]) return languageName(languages[side]);
  return side ? t`Back` : t`Front`;
}

function exampleOf(deck: Deck, side: Side): string {
  const letters = [...(wholePairs(deck)[0]?.[side].text.trim() ?? "")];
  return letters.slice(0, LONGEST_EXAMPLE).join("") + (letters.length > LONGEST_EXAMPLE ? "…" : "");
}

type LearningProps = { deck: StoredDeck; anyNew: boolean; children: ReactNode };

/** Says which side of a deck is being learnt and how fast, and lets that be changed. */
export function Learning({ deck, anyNew, children }: LearningProps) {
  const [changing, setChanging] = useState(false);
  const perDay = useStore(newPerDay(deck.origin));
  const [side, language] = [learntSide(deck), sideName(deck, learntSide(deck))];
  const hasLanguage = deck.languages[side] && deck.languages[0] !== deck.languages[1];
  const sides = [t`You type the fronts.`, t`You type the backs.`];
  return (
    <div className="deck-learning">
      <p className="soft">
        {hasLanguage ? t`You type in ${language}.` : sides[side]}{" "}
        {anyNew && plural(perDay, { one: "# new pair a day.", other: "# new pairs a day." })}
      </p>
      {children}
      <IconButton icon={Settings2} label={t`How you learn`} onClick={() => setChanging(true)} />
      {changing && <LearningDialog deck={deck} onClose={() => setChanging(false)} />}
    </div>
  );
}

function LearningDialog({ deck, onClose }: { deck: StoredDeck; onClose(): void }) {
  const perDay = newPerDay(deck.origin);
  const count = useStore(perDay);
  const change = (part: Partial<Deck>) => void decks.put({ ...deck, ...part });
  return (
    <Dialog title={t`How you learn`} onClose={onClose}>
      <Select
        label={t`The side to type`}
        options={Object.fromEntries(
          SIDES.map((side) => [side, factsOf(sideName(deck, side), exampleOf(deck, side))]),
        )}
        value={`${learntSide(deck)}`}
        onChange={(side) => change({ learnt: side === "0" ? 0 : 1 })}
      />
      <Select
        label={t`New pairs a day`}
        options={Object.fromEntries([...DAILY_NUMBERS, count].map((one) => [one, numeral(one)]))}
        value={`${count}`}
        onChange={(chosen) => perDay.set(Number(chosen))}
      />
      <Select
        label={t`A card such as “go, went, gone”`}
        options={{
          judged: t`Judge from the deck`,
          every: t`Ask for every part`,
          any: t`Any one part is right`,
        }}
        value={deck.every_part === undefined ? "judged" : deck.every_part ? "every" : "any"}
        onChange={(way) => change({ every_part: way === "judged" ? undefined : way === "every" })}
      />
      <Button primary onClick={onClose}>{t`Done`}</Button>
    </Dialog>
  );
}
