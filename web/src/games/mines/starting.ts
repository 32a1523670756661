import { plural, t } from "@lingui/core/macro";
import type { Refusal } from "../../engine/generated/core.ts";
import { PRESETS, type Setup } from "../../engine/generated/mines.ts";
import { showInAddress } from "../../lib/address.ts";
import { oneOf, Preference } from "../../lib/preference.ts";
import type { SoloGame } from "../../play/solo.ts";
import { announce } from "../../ui/announcer.tsx";
import type { MinesGame } from "./model.ts";
import { type AskedSize, canPreview, levelOf, readSize } from "./sizes.ts";

export type Solo = SoloGame<MinesGame>;

const lastPreset = new Preference<keyof typeof PRESETS>(
  "mines-level",
  "beginner",
  oneOf(Object.keys(PRESETS)),
);
const lastNoGuess = new Preference<boolean>("mines-no-guess", false);

/** A typed size goes to the rules as it is, so that they refuse it in their own words. */
const setupOf = (size: AskedSize, no_guess: boolean) => ({ ...size, no_guess }) as Setup;

export const usualSetup = () => setupOf(PRESETS[lastPreset.get()], lastNoGuess.get());

/** Starts a game that the player has chosen. Gives the refusal, for a form to show. */
export async function startGame(
  solo: Solo,
  size: AskedSize,
  no_guess: boolean,
): Promise<Refusal | null> {
  const starting = solo.start(setupOf(size, no_guess));
  // A size that is sure to be accepted need not wait for its answer.
  if (!canPreview(size)) return starting;
  const level = levelOf(size);
  if (level !== "custom") lastPreset.set(level);
  lastNoGuess.set(no_guess);
  showInAddress(no_guess ? { ...size, noguess: 1 } : size);
  const { width, height, mines } = size;
  announce(
    t`New game: ${width} by ${height}, ${plural(mines, { one: "# mine", other: "# mines" })}.`,
  );
  return null;
}

export function newGame(solo: Solo): void {
  const model = solo.model.get();
  if (model) void startGame(solo, model.size, model.no_guess);
}

export async function retryBoard(solo: Solo): Promise<void> {
  if (!(await solo.again())) announce(t`The same board again, as practice.`);
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const current = solo.current.get()?.setup;
  const size = readSize(query, current && canPreview(current) ? current : PRESETS.beginner);
  const noGuess = ["1", "true"].includes(query.get("noguess") ?? "");
  const sameSize = (["width", "height", "mines"] as const).every(
    (key) => size[key] === current?.[key],
  );
  if (sameSize && noGuess === Boolean(current?.no_guess)) return null;
  // With no game to keep, a refused address leaves the player with a beginner's board.
  if (!current && !canPreview(size)) void solo.start(setupOf(PRESETS.beginner, noGuess));
  return solo.start(setupOf(size, noGuess));
}
