// How Write is played from a deck.
import { t } from "@lingui/core/macro";
import { PencilLine } from "lucide-react";
import { deckSetup } from "../../deck/asDealt.ts";
import type { DeckGame } from "../../deck/deckGame.ts";
import { learntSide } from "../../deck/learning.ts";
import type { Setup } from "../../engine/generated/write.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";

export const PAIRS_IN_A_ROUND = 20;

function lessonSetup(deck: StoredDeck): Setup {
  const whole = deckSetup(deck, wholePairs(deck));
  if (whole.pairs === 0) throw new Error(t`That deck has no whole pair.`);
  return { ...whole, side: learntSide(deck), pairs: Math.min(PAIRS_IN_A_ROUND, whole.pairs) };
}

export const deckGame: DeckGame = {
  name: "write",
  fewestPairs: 1,
  ways: ({ id, name }) => [
    { href: `/write?deck=${id}`, Icon: PencilLine, text: t`Write`, label: t`Write ${name}` },
  ],
  lessonWays: () => [{ label: t`Write`, options: {} }],
  lessonSetup,
};
