import { t } from "@lingui/core/macro";
import { Backpack, Presentation } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { setWithoutClass } from "../../play/classRequests.ts";
import { createRoom } from "../../play/roomRequests.ts";
import { classKey, namedClasses } from "../../storage/classKeys.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { useDeckGames } from "../useDeckGames.ts";
import { HomeworkDialog } from "./HomeworkDialog.tsx";
import { sourceOf, taskOf, usualChoices } from "./task.ts";

/** Each button sends the deck to the server. Only a teacher with classes is asked anything first. */
export function ClassActions({ deck }: { deck: StoredDeck }) {
  const [, navigate] = useLocation();
  const { attempt, busy, problem } = useAttempt();
  const games = useDeckGames();
  const [asking, setAsking] = useState(false);
  const [setFor, setSetFor] = useState<string[]>([]);
  const { name } = deck;

  async function openLesson(): Promise<void> {
    const [game] = games;
    const room = { game: game.name, way: "race", use: "class", title: name } as const;
    navigate(`/room/${await createRoom({ ...room, setup: game.lessonSetup(deck) })}`);
  }

  async function setHomework(): Promise<void> {
    if (namedClasses().some(({ away }) => !away)) return setAsking(true);
    const source = sourceOf(deck);
    const task = taskOf(source, usualChoices(source, games));
    navigate(`/class/${await setWithoutClass(task, deck.id)}`);
  }

  const shared = { "aria-disabled": busy, onClickCapture: dropSecondClick };
  return (
    <>
      <fieldset>
        <legend>{t`For teachers`}</legend>
        <div className="deck-tiles">
          <Button {...shared} onClick={() => attempt(openLesson)}>
            <Presentation /> {t`Play with a class`}
          </Button>
          <Button {...shared} onClick={() => attempt(setHomework)}>
            <Backpack /> {t`Set as homework`}
          </Button>
        </div>
      </fieldset>
      {problem}
      {setFor.length > 0 && (
        <div className="cluster homework-set">
          <p>{t`The homework is set.`}</p>
          {setFor.map((code) => (
            <Link key={code} href={`/class/${code}`} dir="auto">
              {classKey(code).get()?.title}
            </Link>
          ))}
        </div>
      )}
      {asking && (
        <HomeworkDialog
          source={sourceOf(deck)}
          onSet={(codes) => (codes.length > 1 ? setSetFor(codes) : navigate(`/class/${codes[0]}`))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
