import { MAX_SIDE, PRESETS, type Size } from "../../../engine/generated/mines.ts";
import { typedNumber } from "../../../lib/numbers.ts";

type Level = keyof typeof PRESETS | "custom";

/** A size as someone typed it. */
export type AskedSize = Record<keyof Size, number | string>;

export function levelOf(size: AskedSize): Level {
  const same = (preset: Size) =>
    preset.width === size.width && preset.height === size.height && preset.mines === size.mines;
  return (
    (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).find((name) => same(PRESETS[name])) ??
    "custom"
  );
}

/** Reads a size from an address or a form. Fields left out are those of `fallback`. */
export function readSize(fields: URLSearchParams | FormData, fallback: Size): AskedSize {
  const read = (name: keyof Size) => typedNumber(`${fields.get(name) ?? fallback[name]}`);
  return { width: read("width"), height: read("height"), mines: read("mines") };
}

/** Whether to draw this board before the engine is there to judge it. */
export function canPreview(size: AskedSize): size is Size {
  const within = (value: number | string, most: number) =>
    typeof value === "number" && value >= 1 && value <= most;
  return (
    within(size.width, MAX_SIDE) &&
    within(size.height, MAX_SIDE) &&
    within(size.mines, Number(size.width) * Number(size.height) - 1)
  );
}
