import { useEffect, useEffectEvent } from "react";
import { useAddress } from "../lib/address.ts";
import { useSignal } from "../lib/store.ts";
import { saves } from "../storage/saves.ts";
import { announce } from "../ui/announcer.tsx";
import type { GameTypes } from "./client.ts";
import type { SoloGame } from "./solo.ts";

/**
 * Puts a solo game on screen: runs its clock only while it can be seen, brings back its save, and
 * then lets the game `follow` the address. That must leave some game on the table.
 */
export function useSolo<Game extends GameTypes, Setup>(
  table: SoloGame<Game, Setup>,
  follow: (query: URLSearchParams) => void,
): void {
  useEffect(() => {
    const watch = () => table.clock.hold("away", document.hidden);
    watch();
    document.addEventListener("visibilitychange", watch);
    return () => {
      document.removeEventListener("visibilitychange", watch);
      table.clock.hold("away", true);
    };
  }, [table]);

  const open = useEffectEvent(async (query: URLSearchParams) => {
    const wanted =
      query.has("save") && (await saves.all()).find(({ id }) => id === query.get("save"));
    if (wanted && wanted.game === table.game) {
      history.replaceState(history.state, "", location.pathname);
      await table.resume(wanted);
      announce(wanted.daily ? `The puzzle of ${wanted.daily} is open.` : "The game is open.");
      if (!table.current.get() && !table.model.get()) follow(new URLSearchParams());
      return;
    }
    await table.restore();
    follow(query);
  });
  useAddress((query) => void open(query));

  // The save turned out to be unreadable.
  useSignal(table.current, (current) => current ?? follow(new URLSearchParams(location.search)));
}
