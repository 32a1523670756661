import { msg, plural, t } from "@lingui/core/macro";
import type { Block, Patch, Preview, Standing } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import { i18n } from "../../ui/language/i18n.ts";
import { say } from "../../ui/language/language.ts";

/** The shape that is drawn on each colour. */
export const SYMBOLS = ["circle", "triangle", "square", "star", "heart", "cross", "moon", "drop"];

/** Each colour is spoken as the name of its shape. */
const SYMBOL_NAMES = [
  msg`circle`,
  msg`triangle`,
  msg`square`,
  msg`star`,
  msg`heart`,
  msg`cross`,
  msg`moon`,
  msg`drop`,
];

export const DEAD_END = msg`A dead end: this ribbon can no longer be cleared. Undo a move.`;

export function previewText(width: number, preview: Preview | undefined): string {
  if (!preview?.popping.length) return t`Width ${width}: nothing pops`;
  const [popping, crumbling] = [preview.popping.length, preview.crumbling.length];
  return crumbling
    ? t`Width ${width}: ${plural(popping, { other: "# pop" })}, ${plural(crumbling, { other: "# more crumble" })}`
    : t`Width ${width}: ${plural(popping, { other: "# pop" })}`;
}

export const aheadText = (width: number, count: number) =>
  t`After a pop at width ${width}: ${plural(count, { 0: "nothing left", one: "# block left", other: "# blocks left" })}.`;

export function rowTexts(blocks: Block[], width: number, popping: number[]): string[] {
  const names = blocks.map(({ id, colour }) => {
    const shape = SYMBOL_NAMES[colour] ? say(SYMBOL_NAMES[colour]) : "";
    return popping.includes(id) ? t`${shape} (pops)` : shape;
  });
  const list = new Intl.ListFormat(i18n.locale, { type: "unit", style: "short" });
  return range(0, Math.ceil(blocks.length / width)).map((row) => {
    const shapes = list.format(names.slice(row * width, (row + 1) * width));
    return t`Row ${{ row: row + 1 }}: ${shapes}`;
  });
}

export function hintText({ hint }: Standing): string | null {
  if (!hint) return null;
  const { width, moves } = hint;
  return t`Try width ${width}. From here it takes ${plural(moves, { one: "# move", other: "# moves" })}.`;
}

/** What a screen reader hears after a move. The end of a game is announced by the result line. */
export function spokenResult({ fact, view: { blocks, standing } }: Patch): string {
  const count = blocks.length;
  if (fact.kind === "deal")
    return t`New ribbon: ${plural(count, { one: "# block", other: "# blocks" })}, par ${{ par: standing.par ?? 0 }}.`;
  return (
    hintText(standing) ??
    (fact.kind === "undo"
      ? t`Undone. ${plural(count, { one: "# block", other: "# blocks" })} left.`
      : t`Popped. ${plural(count, { one: "# block", other: "# blocks" })} left.`)
  );
}

/** The advice during the first puzzle. It asks for a pop only where that leads to par. */
export function tutorial({ moves }: Standing, popping: number, blocks: number): string {
  if (moves === 0)
    return popping
      ? t`Three alike in a row or column light up. Press Pop.`
      : t`Slide the width to 4, and watch the circles line up.`;
  return popping === blocks
    ? t`They all light up. Press Pop.`
    : t`The rest closed up. Slide the width to 3, so that they all light up.`;
}
