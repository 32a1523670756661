import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { Refusal } from "../../engine/generated/core.ts";
import { type Level, PATH, type Setup } from "../../engine/generated/reflow.ts";
import { refusal } from "../../engine/transport.ts";
import { showInAddress } from "../../lib/address.ts";
import { Preference } from "../../lib/preference.ts";
import type { SoloGame } from "../../play/solo.ts";
import { isOwn, isUnfinished, newestFirst, type Save } from "../../storage/games/save.ts";
import type { ReflowGame } from "./model.ts";
import { isPuzzle } from "./path.ts";

export type Solo = SoloGame<ReflowGame>;

export const LEVEL_NAMES: Record<Level, MessageDescriptor> = {
  first: msg`First`,
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  expert: msg`Expert`,
};

export const isLevel = (name: unknown): name is Level => Object.hasOwn(LEVEL_NAMES, `${name}`);

export const taught = new Preference<boolean>("reflow-taught", false);
const lastLevel = new Preference<Level>("reflow-level", "easy", isLevel);

export const usualSetup = (): Setup => ({ level: taught.get() ? lastLevel.get() : "first" });

export function startLevel(solo: Solo, level: Level): void {
  showInAddress({ level });
  if (level !== "first") lastLevel.set(level);
  void solo.start({ level });
}

function startPuzzle(solo: Solo, puzzle: number): void {
  showInAddress({ puzzle });
  void solo.start({ puzzle });
}

async function lastTry({ store, game }: Solo, puzzle: number): Promise<Save | undefined> {
  const tries = (await store.all()).filter(
    (save) => save.game === game && save.level === "path" && save.played && isOwn(save),
  );
  for (const save of tries.sort(newestFirst)) {
    const record = await store.readRecord(save.id, 0).catch(() => undefined);
    if (Object(record?.setup).puzzle === puzzle) return save;
  }
  return undefined;
}

/** Goes on with the last try at a puzzle if that is unfinished, and otherwise starts it. */
async function takeUp(solo: Solo, puzzle: number): Promise<Refusal | null> {
  const save = await lastTry(solo, puzzle);
  if (!save || !isUnfinished(save)) return solo.start({ puzzle });
  await solo.resume(save);
  return null;
}

export async function openPuzzle(solo: Solo, puzzle: number): Promise<void> {
  showInAddress({ puzzle });
  await takeUp(solo, puzzle);
}

/** On the path, a solved puzzle leads to the next and any other starts again. So does the tutorial. */
export function newGame(solo: Solo): void {
  const { level, puzzle } = solo.current.get()?.setup ?? {};
  const won = solo.model.get()?.standing.status === "won";
  const next = level === "first" && won ? 1 : puzzle && puzzle + Number(won);
  if (!next || !isPuzzle(next))
    startLevel(solo, level && level !== "first" ? level : puzzle ? "hard" : "easy");
  else if (won) void openPuzzle(solo, next);
  else startPuzzle(solo, next);
}

/** A puzzle of the path is known to all, so another try at it is not practice. */
export function tryForPar(solo: Solo): void {
  const puzzle = solo.current.get()?.setup.puzzle;
  if (puzzle) startPuzzle(solo, puzzle);
  else void solo.again();
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const current = solo.current.get()?.setup;
  const [ribbon, level] = [query.get("ribbon"), query.get("level")?.toLowerCase()];
  const puzzle = query.has("puzzle") ? Number(query.get("puzzle")) : undefined;
  if (puzzle !== undefined) {
    if (!isPuzzle(puzzle))
      return refusal("bad-setup", t`The path has puzzles 1 to ${{ last: PATH.length }}.`);
    return puzzle === current?.puzzle ? null : takeUp(solo, puzzle);
  }
  // With no game to keep, a refused address leaves the player with the usual one.
  if (!current && !isLevel(level)) void solo.start(usualSetup());
  if (ribbon !== null) return ribbon === current?.ribbon ? null : solo.start({ ribbon });
  if (level === undefined || level === current?.level) return null;
  if (isLevel(level)) return solo.start({ level });
  return refusal("bad-setup", t`Reflow has no such level. Choose one from easy to expert.`);
}
