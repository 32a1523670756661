import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import type { GameEntry } from "../../play/module.ts";
import { machineFor } from "../../play/useSolo.ts";
import { say } from "../../ui/language/language.ts";
import { messageOf } from "../../ui/language/words.ts";
import { DeadEnd } from "../../ui/page/Page.tsx";
import { playDaily } from "./daily.ts";

/** Stands in for the game until the puzzle is dealt, so that no move is made on another board. */
export default function DailyOpening({ game, date }: { game: GameEntry; date: string }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    game
      .load()
      .then((module) => playDaily(machineFor(game.name, module), date, true))
      .catch((error) => setProblem(messageOf(error)));
  }, [game, date]);
  return (
    <DeadEnd title={say(game.title)} message={problem || t`Opening the daily puzzle…`}>
      {problem && <Link className="button" href="/">{t`See the games`}</Link>}
    </DeadEnd>
  );
}
