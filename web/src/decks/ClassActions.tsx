import { t } from "@lingui/core/macro";
import { Backpack, Presentation } from "lucide-react";
import { useLocation } from "wouter";
import type { Use } from "../engine/generated/rooms.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { createRoom } from "../play/roomRequests.ts";
import type { StoredDeck } from "../storage/decks/decks.ts";
import { Button } from "../ui/controls/controls.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { useDeckGames } from "./useDeckGames.ts";

/** Each button sends the deck to the server, and makes its room at once. */
export function ClassActions({ deck, named }: { deck: StoredDeck; named?: boolean }) {
  const [, navigate] = useLocation();
  const { attempt, busy, problem } = useAttempt();
  const [game] = useDeckGames();
  const { name } = deck;

  const open = (use: Use) =>
    attempt(async () => {
      if (!HAS_ROOMS) throw new Error(t`Rooms need a server, and this is a static site.`);
      const room = { game: game.name, way: "race", use, title: name } as const;
      navigate(`/room/${await createRoom({ ...room, setup: game.lessonSetup(deck) })}`);
    });

  const shared = { "aria-disabled": busy, onClickCapture: dropSecondClick };
  return (
    <>
      <div className="deck-ways class-ways">
        <Button
          {...shared}
          aria-label={named ? t`Play with a class: ${name}` : undefined}
          onClick={() => open("class")}
        >
          <Presentation /> {t`Play with a class`}
        </Button>
        <Button
          {...shared}
          aria-label={named ? t`Set as homework: ${name}` : undefined}
          onClick={() => open("homework")}
        >
          <Backpack /> {t`Set as homework`}
        </Button>
      </div>
      {problem}
    </>
  );
}
