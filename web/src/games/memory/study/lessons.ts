// Memory in a class or homework: the setup made from a deck, and the reviews made from a game.
import { t } from "@lingui/core/macro";
import { asDealt } from "../../../deck/asDealt.ts";
import { idsOfDealt, recordGame } from "../../../deck/progress/recording.ts";
import type { Pair } from "../../../engine/generated/deck.ts";
import { LEVELS, MIN_PAIRS, type Setup, type View } from "../../../engine/generated/memory.ts";
import type { OwnGame } from "../../../engine/generated/rooms.ts";
import { fromRows, rowsOf } from "../../../storage/decks/deckFormat.ts";
import {
  decks,
  keepDeck,
  newDeck,
  type StoredDeck,
  wholePairs,
} from "../../../storage/decks/decks.ts";

/** What a class or homework plays until its host chooses otherwise. */
export const USUAL_LESSON = { match: true, pairs: LEVELS.easy };

/** Throws if the deck makes no game. */
export function lessonSetup(deck: StoredDeck): Setup {
  const pairs = wholePairs(deck).map((pair) => asDealt(deck, pair));
  if (pairs.length < MIN_PAIRS) throw new Error(t`That deck needs two whole pairs.`);
  const size = Math.min(USUAL_LESSON.pairs, pairs.length);
  return { ...USUAL_LESSON, pairs: size, deck: pairs, deck_id: deck.id, sided: deck.sided };
}

/** A pupil lacks the teacher's deck, so the pairs that they have played are gathered in a new one. */
async function gather(name: string, { deck_id, sided = false }: Setup, dealt: Pair[]) {
  const origin = `class:${deck_id ?? name}`;
  const [front, back] = dealt[0] ?? [];
  const heard = (side: 0 | 1) => dealt.some((pair) => pair[side].heard);
  const deck =
    (await decks.all()).find((one) => one.origin === origin) ??
    newDeck({
      name,
      origin,
      sided,
      languages: [front?.lang ?? "", back?.lang ?? ""],
      heard: heard(0) || heard(1) ? [heard(0), heard(1)] : undefined,
    });
  const ids = idsOfDealt(deck, dealt);
  const added = dealt
    .filter((_, row) => !ids[row])
    .map(
      (pair) => pair.map(({ text, picture }) => ({ text, ...(picture && { picture }) })) as Pair,
    );
  await keepDeck({ ...deck, ...fromRows([...rowsOf(deck), ...added.map((pair) => ({ pair }))]) });
}

/** Logs the answers but renews no forecasts, which would make a class fetch the engine. */
export async function recordRoomGame({ record, view, seat, title, at }: OwnGame): Promise<void> {
  const setup = record.setup as Setup;
  const dealt = setup.deck?.slice(0, setup.pairs);
  const { tallies } = (view as View).standing;
  const own = tallies.find(({ player }) => player.kind === "person" && player.seat === seat);
  if (!dealt || !own) return;
  const holdsAll = (deck: StoredDeck) => idsOfDealt(deck, dealt).every(Boolean);
  if (title && !(await decks.all()).some(holdsAll)) await gather(title, setup, dealt);
  for (const deck of await decks.all()) {
    const ids = idsOfDealt(deck, dealt);
    if (ids.some(Boolean)) recordGame(deck, ids, own, at);
  }
}
