import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Refusal } from "../../engine/generated/core.ts";
import type { Level, Setup } from "../../engine/generated/reflow.ts";
import { showInAddress } from "../../lib/address.ts";
import { Preference } from "../../lib/preference.ts";
import type { SoloGame } from "../../play/solo.ts";
import type { ReflowGame } from "./model.ts";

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

export function newGame(solo: Solo): void {
  const level = solo.current.get()?.setup.level;
  startLevel(solo, level && level !== "first" ? level : "easy");
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const current = solo.current.get()?.setup;
  const [ribbon, level] = [query.get("ribbon"), query.get("level")];
  // With no game to keep, a refused address leaves the player with the usual one.
  if (!current && !isLevel(level)) void solo.start(usualSetup());
  if (ribbon !== null) return ribbon === current?.ribbon ? null : solo.start({ ribbon });
  return level === null || level === current?.level ? null : solo.start({ level: level as Level });
}
