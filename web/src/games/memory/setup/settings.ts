import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import {
  LEVELS,
  LOOK_MS,
  type Options,
  type Player,
  type Theme,
} from "../../../engine/generated/memory.ts";
import { oneOf, Preference } from "../../../lib/preference.ts";

export const THEME_NAMES: Record<Theme, MessageDescriptor> = {
  animals: msg`Animals`,
  food: msg`Food`,
  numbers: msg`Numbers`,
  letters: msg`Letters`,
  shapes: msg`Shapes`,
  words: msg`Words`,
};

export const STRENGTHS = {
  forgetful: msg`Forgetful`,
  attentive: msg`Attentive`,
  perfect: msg`Perfect`,
};

export const BACKS = ["arches", "stripes", "checks", "dots"] as const;
type Back = (typeof BACKS)[number];

export const BACK_NAMES: Record<Back, MessageDescriptor> = {
  arches: msg`arches`,
  stripes: msg`stripes`,
  checks: msg`checks`,
  dots: msg`dots`,
};

export const ALONE: Player[] = [{ kind: "person", seat: 0 }];

export const PLAIN: Options = {
  timed: true,
  look_ms: LOOK_MS,
  face_up: false,
  labels: false,
  sided: false,
};

export const LOOK_TIMES = [
  { value: LOOK_MS, label: msg`1 second` },
  { value: 3000, label: msg`3 seconds` },
  { value: null, label: msg`No limit` },
];

export const isTheme = oneOf(Object.keys(THEME_NAMES));

function areOptions(value: unknown): boolean {
  const { look_ms, ...switches } = value as Options;
  return (
    `${Object.keys(value as Options).sort()}` === `${Object.keys(PLAIN).sort()}` &&
    LOOK_TIMES.some((time) => time.value === look_ms) &&
    Object.values(switches).every((on) => typeof on === "boolean")
  );
}

export const isLevel = oneOf(Object.values(LEVELS));

export const savedPairs = new Preference<number>("memory-pairs", LEVELS.easy, isLevel);
export const savedTheme = new Preference<Theme>("memory-theme", "animals", isTheme);
export const savedOptions = new Preference<Options>("memory-options", PLAIN, areOptions);
export const cardBack = new Preference<Back>("memory-back", "arches", oneOf(BACKS));
