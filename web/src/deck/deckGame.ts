import type { MessageDescriptor } from "@lingui/core";
import type { LucideIcon } from "lucide-react";
import type { StoredDeck } from "../storage/decks/decks.ts";
import type { DeckSetup } from "./asDealt.ts";

/** A link that plays a deck. Its `label` names the deck too. */
type DeckWay = { href: string; Icon: LucideIcon; text: string; label: string };

/** A way in which a teacher can set words. */
export type HomeworkWay = {
  id: string;
  game: string;
  Icon: LucideIcon;
  label: MessageDescriptor;
  hint: MessageDescriptor;
  /** The numbers of pairs that a round can have. A way without them asks for one side to be typed. */
  rounds?: { sizes: number[]; usual: number };
  /** It asks only the first `pairs` of its deck, and no more than this. */
  mostAsked?: number;
  /** Throws if the words make no game. */
  setup(words: Required<Pick<DeckSetup, "deck">> & DeckSetup, side: 0 | 1, size?: number): unknown;
};

/** All that the decks' pages know of a game that is played from a deck. */
export type DeckGame = {
  name: string;
  fewestPairs: number;
  /** The usual way comes first. */
  ways(deck: StoredDeck): [DeckWay, ...DeckWay[]];
  /** The ways in which a lesson plays it, each with the room's options for it. The usual is first. */
  lessonWays(): { label: string; options: Record<string, unknown> }[];
  homework: [HomeworkWay, ...HomeworkWay[]];
  /** The setup with which a lesson plays a deck. Throws if it makes no game. */
  lessonSetup(deck: StoredDeck): unknown;
};
