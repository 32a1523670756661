import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { engine } from "../engine/engine.ts";
import { useStore } from "../lib/store.ts";
import { announce } from "../ui/access/announcer.tsx";
import { numeral } from "../ui/language/words.ts";
import type { AnySolo } from "./module.ts";

/** A shorter wait is over before its words could be read. */
const NOTICED_AFTER_MS = 400;

/** Says what a game is waiting for, and how far that has come. */
export function Loading({ solo }: { solo: AnySolo }) {
  const waiting = useStore(solo.waiting);
  const status = useStore(engine.status);
  const stalled = useStore(solo.stalled);
  const isWaiting = waiting !== null && status.phase !== "ready";
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    if (!isWaiting) return setIsLong(false);
    const timer = setTimeout(setIsLong, NOTICED_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const shown = isWaiting && (isLong || waiting.for === "engine");
  const hasInput = shown && waiting.places.length > 0;
  useEffect(() => {
    if (hasInput)
      announce(t`The game is still loading. Your move will be played when it is ready.`);
  }, [hasInput]);

  if (!shown) return stalled && <p className="loading">{t`Thinking…`}</p>;
  if (status.phase !== "loading") {
    return (
      <p className="loading" role="status" aria-label={t`Loading`}>
        {waiting.for === "server"
          ? t`Waiting for the server…`
          : t`This game is waiting for the engine, which could not run.`}
      </p>
    );
  }
  const percent = numeral(status.done, { style: "percent" });
  return (
    <p className="loading" role="status" aria-label={t`Loading`} aria-live="off">
      {hasInput
        ? t`Loading the game: ${percent}. Your move is next.`
        : t`Loading the game: ${percent}`}
      <progress aria-hidden="true" value={status.done} />
    </p>
  );
}
