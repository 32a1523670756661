// How Memory is played from a deck.
import { msg, t } from "@lingui/core/macro";
import { Play, Zap } from "lucide-react";
import { type DeckSetup, deckSetup } from "../../deck/asDealt.ts";
import type { DeckGame, HomeworkWay } from "../../deck/deckGame.ts";
import { LEVELS, MIN_PAIRS, type Setup } from "../../engine/generated/memory.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";

/** What a lesson or homework plays until its host chooses otherwise. */
const USUAL_LESSON = { match: true, pairs: LEVELS.easy };

const ROUND_SIZES = [4, 6, 8, 10];

function inRounds(whole: DeckSetup, match: boolean, size: number = USUAL_LESSON.pairs): Setup {
  if (whole.pairs < MIN_PAIRS) throw new Error(t`That deck needs two whole pairs.`);
  return { ...whole, match, pairs: Math.min(size, whole.pairs) };
}

const lessonSetup = (deck: StoredDeck) =>
  inRounds(deckSetup(deck, wholePairs(deck)), USUAL_LESSON.match);

const homeworkOf = (match: boolean): Pick<HomeworkWay, "game" | "rounds" | "setup"> => ({
  game: "memory",
  rounds: { sizes: ROUND_SIZES, usual: USUAL_LESSON.pairs },
  setup: (words, _, size) => inRounds(words, match, size),
});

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
  homework: [
    {
      ...homeworkOf(true),
      id: "match",
      Icon: Zap,
      label: msg({ message: "Match", context: "way to play" }),
      hint: msg`Pupils pair cards that lie face up. Missed words return until they are right.`,
    },
    {
      ...homeworkOf(false),
      id: "memory",
      Icon: Play,
      label: msg`Memory`,
      hint: msg`The cards lie face down. Only misses that could have been avoided count.`,
    },
  ],
  lessonSetup,
};
