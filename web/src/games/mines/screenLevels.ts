// The levels on offer: the presets, and one whose size follows this screen.
import { t } from "@lingui/core/macro";
import { PRESETS, type Size } from "../../engine/generated/mines.ts";
import { sayEach } from "../../ui/language/language.ts";
import { boardForThisScreen } from "./board/arrangement.ts";
import { PRESET_NAMES } from "./levels.ts";
import { type AskedSize, levelOf } from "./sizes.ts";

export type NamedLevel = keyof typeof PRESETS | "fit";

export const NAMED_LEVELS = [...Object.keys(PRESETS), "fit"] as NamedLevel[];

export function sizeOf(level: NamedLevel): Size {
  if (level !== "fit") return PRESETS[level];
  const { width, height } = boardForThisScreen();
  const usual = PRESETS.intermediate;
  const mines = Math.round((width * height * usual.mines) / (usual.width * usual.height));
  return { width, height, mines };
}

export function levelHere(size: AskedSize): NamedLevel | "custom" {
  const [level, { width, height, mines }] = [levelOf(size), sizeOf("fit")];
  const fits = size.width === width && size.height === height && size.mines === mines;
  return level === "custom" && fits ? "fit" : level;
}

export function nameOf(level: NamedLevel | "custom"): string {
  if (level !== "fit") return sayEach(PRESET_NAMES)[level] ?? t`Custom`;
  return t({ message: "Screen", comment: "The level that fits the screen. Keep it short." });
}
