import type { Level } from "../../engine/generated/reflow.ts";
import { showInAddress } from "../../lib/address.ts";
import { oneOf, Preference } from "../../lib/preference.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { SoloGame } from "../../play/solo.ts";
import { useSolo } from "../../play/useSolo.ts";
import { capitalised } from "../../ui/words.ts";
import { modelling, type ReflowGame, UNDEALT } from "./model.ts";
import { usePlay } from "./usePlay.ts";

/** A level, or a ribbon from the address. The rules judge either. */
type Asked = { level?: string; ribbon?: string };

const LEVEL_NAMES: string[] = ["first", "easy", "medium", "hard", "expert"] satisfies Level[];
const taught = new Preference<boolean>("reflow-taught", false);
const lastLevel = new Preference<Level>("reflow-level", "easy", oneOf(LEVEL_NAMES));
const usual = (): Asked => ({ level: taught.get() ? lastLevel.get() : "first" });

// Outside React, so that a visit to another page does not end the game.
export const table = new SoloGame<ReflowGame, Asked>("reflow", modelling, {
  preview: ({ level = "" }) => (LEVEL_NAMES.includes(level) ? UNDEALT : null),
  levelName: ({ level }) => (level ? capitalised(level) : "Your own ribbon"),
});

export function startLevel(level: Level) {
  showInAddress({ level });
  if (level !== "first") lastLevel.set(level);
  return table.start({ level });
}

/** The solo game, and all that a player can do to it. */
export function useReflow() {
  const play = usePlay(table);
  const start = async (asked: Asked) => play.showNotice((await table.start(asked))?.message);

  useSolo(table, (query) => {
    const current = table.current.get()?.setup;
    const [ribbon, level] = [query.get("ribbon"), query.get("level")];
    // With no game to keep, a refused address leaves the player with the usual one.
    if (!current && !LEVEL_NAMES.includes(level ?? "")) void table.start(usual());
    if (ribbon !== null && ribbon !== current?.ribbon) void start({ ribbon });
    else if (ribbon === null && level !== null && level !== current?.level) void start({ level });
  });

  // A ribbon from the address is found to have no solution only as it is dealt.
  useSignal(table.dueRefusals, ({ code, message }) => {
    if (code === "unsolvable") void table.start(usual()).then(() => play.showNotice(message));
  });

  useSignal(table.patches, ({ view }) => view.standing.status === "won" && taught.set(true));

  return {
    ...play,
    level: (useStore(table.current)?.setup.level ?? null) as Level | null,

    start: async (level: Level) => play.showNotice((await startLevel(level))?.message),
    again: async () => play.showNotice((await table.again())?.message),
  };
}
