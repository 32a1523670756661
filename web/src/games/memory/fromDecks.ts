// How Memory is played from a deck.
import { t } from "@lingui/core/macro";
import { Play, Zap } from "lucide-react";
import { deckSetup } from "../../deck/asDealt.ts";
import type { DeckGame } from "../../deck/deckGame.ts";
import { LEVELS, MIN_PAIRS, type Setup } from "../../engine/generated/memory.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";

/** What a lesson or homework plays until its host chooses otherwise. */
const USUAL_LESSON = { match: true, pairs: LEVELS.easy };

function lessonSetup(deck: StoredDeck): Setup {
  const whole = deckSetup(deck, wholePairs(deck));
  if (whole.pairs < MIN_PAIRS) throw new Error(t`That deck needs two whole pairs.`);
  return { ...USUAL_LESSON, ...whole, pairs: Math.min(USUAL_LESSON.pairs, whole.pairs) };
}

export const deckGame: DeckGame = {
  name: "memory",
  fewestPairs: MIN_PAIRS,
  ways: ({ id, name }) => [
    { href: `/memory?deck=${id}`, Icon: Play, text: t`Play`, label: t`Play ${name}` },
    {
      href: `/memory?deck=${id}&match=1`,
      Icon: Zap,
      text: t({ message: "Match", context: "way to play" }),
      label: t`Match ${name}`,
    },
  ],
  lessonWays: () => [
    { label: t({ message: "Match", context: "way to play" }), options: { match: true } },
    { label: t`Memory`, options: { match: false } },
  ],
  lessonSetup,
};
