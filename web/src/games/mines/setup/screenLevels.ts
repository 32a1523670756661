// The levels on offer: the presets, and one whose size follows this screen.
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { PRESETS, type Size } from "../../../engine/generated/mines.ts";
import { Preference } from "../../../lib/preference.ts";
import { sayEach } from "../../../ui/language/language.ts";
import { boardForThisScreen } from "../board/arrangement.ts";
import { PRESET_NAMES } from "./levels.ts";
import { type AskedSize, levelOf } from "./sizes.ts";

export type NamedLevel = keyof typeof PRESETS | "fit";

export const NAMED_LEVELS = [...Object.keys(PRESETS), "fit"] as NamedLevel[];

/** The last size that fitted. It keeps its level's name when the screen is turned or resized. */
const lastFitted = new Preference<string>("mines-screen-size", "");
const keyOf = ({ width, height, mines }: AskedSize) => `${width}x${height}x${mines}`;

export function sizeOf(level: NamedLevel): Size {
  if (level !== "fit") return PRESETS[level];
  const { width, height } = boardForThisScreen();
  const usual = PRESETS.intermediate;
  const mines = Math.round((width * height * usual.mines) / (usual.width * usual.height));
  return { width, height, mines };
}

export function levelHere(size: AskedSize): NamedLevel | "custom" {
  const level = levelOf(size);
  const fits = [keyOf(sizeOf("fit")), lastFitted.get()].includes(keyOf(size));
  return level === "custom" && fits ? "fit" : level;
}

/** The level of the board that is being played. */
export function useLevel(size: Size): NamedLevel | "custom" {
  const [level, key] = [levelHere(size), keyOf(size)];
  useEffect(() => {
    if (level === "fit" && key !== lastFitted.get()) lastFitted.set(key);
  }, [level, key]);
  return level;
}

export function nameOf(level: NamedLevel | "custom"): string {
  if (level !== "fit") return sayEach(PRESET_NAMES)[level] ?? t`Custom`;
  return t({ message: "Screen", comment: "The level that fits the screen. Keep it short." });
}
