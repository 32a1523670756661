// How Write is played from a deck.
import { msg, t } from "@lingui/core/macro";
import { ClipboardCheck, PencilLine } from "lucide-react";
import { deckSetup } from "../../deck/asDealt.ts";
import type { DeckGame } from "../../deck/deckGame.ts";
import { learntSide } from "../../deck/learning.ts";
import { MAX_PAIRS, type Setup } from "../../engine/generated/write.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";

export const PAIRS_IN_A_ROUND = 20;

function inRounds(whole: Setup, side: 0 | 1): Setup {
  if (whole.pairs === 0) throw new Error(t`That deck has no whole pair.`);
  return { ...whole, side, pairs: Math.min(PAIRS_IN_A_ROUND, whole.pairs) };
}

const lessonSetup = (deck: StoredDeck) =>
  inRounds(deckSetup(deck, wholePairs(deck)), learntSide(deck));

export const deckGame: DeckGame = {
  name: "write",
  fewestPairs: 1,
  ways: ({ id, name }) => [
    { href: `/write?deck=${id}`, Icon: PencilLine, text: t`Write`, label: t`Write ${name}` },
  ],
  lessonWays: () => [{ label: t`Write`, options: {} }],
  homework: [
    {
      id: "write",
      game: "write",
      Icon: PencilLine,
      label: msg`Write`,
      hint: msg`Pupils type each word. Missed words return until they are right.`,
      setup: inRounds,
    },
    {
      id: "test",
      game: "write",
      Icon: ClipboardCheck,
      label: msg`Test`,
      hint: msg`Pupils type each word once, with no help. You see what they typed.`,
      mostAsked: MAX_PAIRS,
      setup: (words, side): Setup => ({ ...words, side, test: true }),
    },
  ],
  lessonSetup,
};
