import type { LucideIcon } from "lucide-react";
import type { StoredDeck } from "../storage/decks/decks.ts";

/** A link that plays a deck. Its `label` names the deck too. */
type DeckWay = { href: string; Icon: LucideIcon; text: string; label: string };

/** All that the decks' pages know of a game that is played from a deck. */
export type DeckGame = {
  name: string;
  fewestPairs: number;
  /** The usual way comes first. */
  ways(deck: StoredDeck): [DeckWay, ...DeckWay[]];
  /** The ways in which a lesson plays it, each with the room's options for it. The usual is first. */
  lessonWays(): { label: string; options: Record<string, unknown> }[];
  /** The setup with which a lesson or homework plays a deck. Throws if it makes no game. */
  lessonSetup(deck: StoredDeck): unknown;
};
