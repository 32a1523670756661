import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { engine } from "../engine/engine.ts";
import { standIn } from "../engine/standIn.ts";
import { useWarmUp } from "../engine/warmUp.ts";
import { useAddress } from "../lib/address.ts";
import { useSignal } from "../lib/store.ts";
import { saves } from "../storage/games/saves.ts";
import { announce } from "../ui/access/announcer.tsx";
import { numeral } from "../ui/language/words.ts";
import { afterPaint } from "../ui/page/frames.ts";
import { PlayClock } from "./clock.ts";
import type { AnyModule, AnySolo } from "./module.ts";
import { SoloGame } from "./solo.ts";

// Outside React, so that a visit to another page does not end a game.
const machines = new Map<string, AnySolo>();

export function machineFor(game: string, module: AnyModule): AnySolo {
  const solo =
    machines.get(game) ?? new SoloGame(game, module, saves, { engine, standIn }, new PlayClock());
  machines.set(game, solo);
  return solo;
}

/** A phone that brings back a tab which it had put away reports one of these too. */
function isReload(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" || arrival?.type === "back_forward";
}

/** Connects a game's solo machine to the page: to whether it can be seen, and to the address. */
export function useSolo(game: string, module: AnyModule): AnySolo {
  const solo = machineFor(game, module);
  useWarmUp();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const watch = () => solo.setVisible(!document.hidden);
    const saveClock = () => solo.saveClock();
    const timer = setInterval(saveClock, 1000);
    watch();
    document.addEventListener("visibilitychange", watch, { signal });
    addEventListener("pagehide", saveClock, { signal });
    // A page's first number format loads the locale's data, which would hold up the first click.
    void afterPaint().then(() => numeral(0));
    return () => {
      listening.abort();
      clearInterval(timer);
      solo.setVisible(false);
    };
  }, [solo]);

  useAddress((query) => void open(solo, module, query));

  // The save turned out to be unreadable.
  useSignal(solo.current, (current) => {
    if (!current) void follow(solo, module, new URLSearchParams(location.search));
  });

  return solo;
}

async function open(solo: AnySolo, module: AnyModule, query: URLSearchParams): Promise<void> {
  const id = query.get("save");
  const wanted = id === null ? undefined : (await saves.all()).find((save) => save.id === id);
  if (wanted?.game !== solo.game) {
    await solo.restore(isReload());
    return follow(solo, module, query);
  }
  history.replaceState(history.state, "", location.pathname);
  await solo.resume(wanted, query.has("paused"));
  // With a game on screen, this only counts those that ended as their page closed.
  if (!wanted.over) await solo.restore();
  announce(wanted.daily ? t`The daily puzzle is open.` : t`The game is open.`);
  await follow(solo, module, new URLSearchParams());
}

/** Starts what the address asks for. Whatever that is, it leaves some game on screen. */
async function follow(solo: AnySolo, module: AnyModule, query: URLSearchParams): Promise<void> {
  query.delete("lang");
  query.delete("save");
  const asking = `${query}` ? module.followAddress?.(solo, query) : null;
  const refusal = await asking;
  if (!solo.hasGame) await solo.start(module.usualSetup());
  if (refusal) solo.refusals.emit(refusal);
}
