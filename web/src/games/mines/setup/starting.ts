import { plural, t } from "@lingui/core/macro";
import type { Refusal } from "../../../engine/generated/core.ts";
import { PRESETS, type Setup } from "../../../engine/generated/mines.ts";
import { showInAddress } from "../../../lib/address.ts";
import { oneOf, Preference } from "../../../lib/preference.ts";
import { Store } from "../../../lib/store.ts";
import type { SoloGame } from "../../../play/solo.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import { leaveFor } from "../LeftGame.tsx";
import type { MinesGame } from "../model.ts";
import { levelHere, NAMED_LEVELS, type NamedLevel, sizeOf } from "./screenLevels.ts";
import { type AskedSize, canPreview, levelOf, readSize } from "./sizes.ts";

export type Solo = SoloGame<MinesGame>;

const NO_GUESS = [false, true, "hard"] as const;
type NoGuess = (typeof NO_GUESS)[number];

/** The classic rules have no limit on flags, and no win by flags. */
export type Variant = { noGuess: NoGuess; classic: boolean };

const lastPreset = new Preference<NamedLevel>("mines-level", "beginner", oneOf(NAMED_LEVELS));
const lastNoGuess = new Preference<NoGuess>("mines-no-guess", false, oneOf(NO_GUESS));
const lastEvilNoGuess = new Preference<NoGuess>("mines-evil-no-guess", "hard", oneOf(NO_GUESS));
const lastClassic = new Preference<boolean>("mines-classic", false);

/** What the player switched to during a game, which waits for the next one. */
export const switchedTo = new Store<{ during: unknown; variant: Variant } | null>(null);

const usualVariant = (): Variant => ({ noGuess: lastNoGuess.get(), classic: lastClassic.get() });

function variantOf(setup: Setup): Variant {
  const classic = setup.flag_limit === false && setup.win_by_flags === false;
  return { noGuess: setup.hard ? "hard" : Boolean(setup.no_guess), classic };
}

const sameVariant = (a: Variant, b: Variant) => a.noGuess === b.noGuess && a.classic === b.classic;

/** The variant of the next game. Nobody chose the daily puzzle's, so it is not carried on. */
export function nextVariant(solo: Solo): Variant {
  const [current, switched] = [solo.current.get(), switchedTo.get()];
  if (switched?.during === current) return switched.variant;
  return current?.setup && !solo.save.get()?.daily ? variantOf(current.setup) : usualVariant();
}

/** A typed size goes to the rules as it is, so that they refuse it in their own words. */
function setupOf(size: AskedSize, { noGuess, classic }: Variant): Setup {
  const rules = classic ? { flag_limit: false, win_by_flags: false } : {};
  return {
    ...size,
    no_guess: Boolean(noGuess),
    ...(noGuess === "hard" && { hard: true }),
    ...rules,
  } as Setup;
}

/** Evil starts out hard, and leaves alone what the player chose for the other levels. */
const noGuessAt = (level: string) => (level === "evil" ? lastEvilNoGuess : lastNoGuess);

export function usualSetup(): Setup {
  const level = lastPreset.get();
  return setupOf(sizeOf(level), { ...usualVariant(), noGuess: noGuessAt(level).get() });
}

function remember(size: AskedSize, { noGuess, classic }: Variant): void {
  noGuessAt(levelOf(size)).set(noGuess);
  lastClassic.set(classic);
}

/** Starts a game that the player has chosen. Gives the refusal, for a form to show. */
export async function startGame(
  solo: Solo,
  size: AskedSize,
  change: Partial<Variant> = {},
): Promise<Refusal | null> {
  const usual = noGuessAt(levelOf(size));
  const carriesOn = usual === noGuessAt(levelOf(solo.model.get()?.size ?? size));
  const variant = { ...nextVariant(solo), ...(!carriesOn && { noGuess: usual.get() }), ...change };
  const starting = leaveFor(solo, setupOf(size, variant));
  // A size that is sure to be accepted need not wait for its answer.
  if (!canPreview(size)) return starting;
  // A second switch may be pressed before this game has arrived.
  const during = solo.current.get();
  switchedTo.set({ during, variant });
  const level = levelHere(size);
  if (level !== "custom") lastPreset.set(level);
  remember(size, variant);
  showInAddress({
    ...size,
    ...(variant.noGuess && { [variant.noGuess === "hard" ? "hard" : "noguess"]: 1 }),
    ...(variant.classic && { classic: 1 }),
  });
  const { width, height, mines } = size;
  announce(
    t`New game: ${width} by ${height}, ${plural(mines, { one: "# mine", other: "# mines" })}.`,
  );
  return null;
}

export function newGame(solo: Solo, change: Partial<Variant> = {}): void {
  const model = solo.model.get();
  if (model) void startGame(solo, model.size, change);
}

/** Applies a switch at once, unless a game is under way. Says whether it has to wait. */
export function switchVariant(solo: Solo, change: Partial<Variant>): boolean {
  const [current, status] = [solo.current.get(), solo.model.get()?.standing.status];
  const mustWait = status === "playing" || solo.waiting.get()?.places.length;
  if (!mustWait || !current) {
    newGame(solo, change);
    return false;
  }
  const variant = { ...nextVariant(solo), ...change };
  switchedTo.set({ during: current, variant });
  remember(current.setup, variant);
  return !sameVariant(variant, variantOf(current.setup));
}

export async function retryBoard(solo: Solo): Promise<void> {
  if (!(await solo.again())) announce(t`The same board again, as practice.`);
}

export async function undoLoss(solo: Solo): Promise<void> {
  if (solo.model.get()?.standing.status !== "lost") return;
  if (!(await solo.takeBack()))
    announce(t`The last click is taken back. Play goes on as practice.`);
}

export async function followAddress(solo: Solo, query: URLSearchParams): Promise<Refusal | null> {
  const current = solo.current.get()?.setup;
  const size = readSize(query, current && canPreview(current) ? current : PRESETS.beginner);
  const isOn = (name: string) => ["1", "true"].includes(query.get(name) ?? "");
  const noGuess: NoGuess = isOn("hard") ? "hard" : isOn("noguess");
  const variant = { noGuess, classic: isOn("classic") };
  const sameSize = (["width", "height", "mines"] as const).every(
    (key) => size[key] === current?.[key],
  );
  if (current && sameSize && sameVariant(variant, variantOf(current))) return null;
  // With no game to keep, a refused address leaves the player with a beginner's board.
  if (!current && !canPreview(size)) void solo.start(setupOf(PRESETS.beginner, variant));
  return solo.start(setupOf(size, variant));
}
