// What a teacher chooses for a lesson's next round: the way to play, how many pairs, and the deck.
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { DeckGame } from "../../deck/deckGame.ts";
import type { LessonHostView } from "../../engine/generated/rooms.ts";
import { games } from "../../play/registry.ts";
import { changeDeck } from "../../play/roomRequests.ts";
import { decks, lastChangedFirst, type StoredDeck } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button, Choices } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { numeral } from "../../ui/language/words.ts";
import type { RoomContext } from "../context.ts";
import { startNext } from "./RoundActions.tsx";

type Context = RoomContext<LessonHostView>;

const ROUND_SIZES = [4, 6, 8, 10];

/** None until they have come, so that the code and the pupils are shown meanwhile. */
function useLoadedDeckGames(): DeckGame[] {
  const [loaded, setLoaded] = useState<DeckGame[]>([]);
  useEffect(() => {
    void Promise.all(games.flatMap((game) => game.loadDeckGame?.() ?? [])).then(setLoaded);
  }, []);
  return loaded;
}

export function LessonOptions({ connection, room: { lesson, options, title } }: Context) {
  const all = useCollection(decks);
  const { attempt, problem } = useAttempt();
  const ways = useLoadedDeckGames().flatMap((game) =>
    game.lessonWays().map((way) => ({ ...way, game })),
  );
  const chosen = ways.findIndex(
    (way) =>
      way.game.name === lesson.game &&
      Object.entries(way.options).every(([name, value]) => (options[name] ?? value) === value),
  );
  const pairs = (options.pairs as number | undefined) ?? lesson.round_size;
  const set = (options: object) => connection.command({ kind: "options", options });

  async function playAs({ game, options }: (typeof ways)[number]): Promise<void> {
    if (game.name === lesson.game) return set(options);
    const deck = all?.find(({ id }) => id === lesson.deck_id);
    if (!deck) throw new Error(t`That needs the lesson’s deck, which is not on this device.`);
    await changeDeck(connection.code, game.name, game.lessonSetup(deck), title);
    await set({ ...options, pairs: Math.max(pairs, Math.min(...ROUND_SIZES)) });
  }

  if (ways.length === 0) return null;
  return (
    <>
      <Choices
        titled
        label={t`Way to play`}
        choices={ways.map(({ label }, value) => ({ value, label }))}
        chosen={chosen}
        onChoose={(at) => attempt(async () => ways[at] && playAs(ways[at]))}
      />
      <Choices
        titled
        label={t`Pairs in a round`}
        choices={ROUND_SIZES.map((value) => ({ value, label: numeral(value) }))}
        chosen={pairs}
        onChoose={(pairs) => set({ pairs })}
      />
      {problem}
    </>
  );
}

export function DeckChoice({ onClose, ...context }: Context & { onClose(): void }) {
  const { connection, room } = context;
  const all = useCollection(decks);
  const game = useLoadedDeckGames().find(({ name }) => name === room.lesson.game);
  const { attempt, busy, problem } = useAttempt();
  const play = (deck: StoredDeck) =>
    attempt(async () => {
      await changeDeck(connection.code, room.lesson.game, game?.lessonSetup(deck), deck.name);
      onClose();
      await startNext(context, "next");
    });
  return (
    <Dialog title={t`Another deck`} onClose={onClose}>
      {problem}
      {all?.length === 0 && <p>{t`This device has no decks.`}</p>}
      <div className="menu deck-choice">
        {game &&
          all?.toSorted(lastChangedFirst).map((deck) => (
            <Button key={deck.id} dir="auto" aria-disabled={busy} onClick={() => play(deck)}>
              {deck.name}
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
