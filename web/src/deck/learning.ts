// How a deck is learnt: which side is typed, and how many new pairs each day brings.
import type { Deck, Face } from "../engine/generated/deck.ts";
import { preferenceFamily } from "../lib/preference.ts";
import { withFace } from "../storage/decks/deckEdits.ts";
import { decks, findDeck, type StoredDeck } from "../storage/decks/decks.ts";
import { sideOfSetting } from "../storage/upgrades/progress.ts";
import { i18n } from "../ui/language/i18n.ts";
import { likelySide } from "./likelySide.ts";

/** It goes by the deck's origin. It is the learner's own, so it reaches their devices and no link. */
export const newPerDay = preferenceFamily(
  "deck-new-per-day",
  10,
  (count) => Number.isInteger(count) && (count as number) >= 0,
);

/** The side that is learnt, if someone has said which. */
export const chosenSide = (deck: StoredDeck): Deck["learnt"] =>
  deck.learnt ?? sideOfSetting(deck.ids ?? [deck.id]);

/** The side to type. */
export const learntSide = (deck: StoredDeck) => chosenSide(deck) ?? likelySide(deck, i18n.locale);

/** Makes a card accept one more answer. A semicolon parts whole alternatives. */
export async function addAnswer(deckId: string, pairId: string, side: 0 | 1, text: string) {
  const deck = await findDeck(deckId);
  const face = deck?.pairs[deck.pair_ids.indexOf(pairId)]?.[side];
  const answer = text.trim();
  if (!deck || !face || !answer || `; ${face.text.trim()};`.includes(`; ${answer};`)) return;
  const longer: Face = { ...face, text: `${face.text.trim()}; ${answer}` };
  await decks.edit(deck.origin, withFace(pairId, side, longer, [face]));
}
