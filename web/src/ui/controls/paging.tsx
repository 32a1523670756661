// Two ways through a list that is too long to draw at once.
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { range } from "../../lib/numbers.ts";
import { Button, Select } from "./controls.tsx";

/** The start of a list, and a button that shows more of it. */
export function useShowMore<Item>(items: Item[], atFirst: number) {
  const [count, setCount] = useState(atFirst);
  const button = items.length > count && (
    <Button onClick={() => setCount(count + 5 * atFirst)}>{t`Show more`}</Button>
  );
  return [items.slice(0, count), button] as const;
}

/** One page of a list: where it starts, a menu of the others, and a way to the page of an item. */
export function usePages(label: string, length: number, size: number) {
  const [wanted, goTo] = useState(0);
  const starts = range(0, Math.ceil(length / size)).map((page) => page * size);
  const first = starts.findLast((start) => start <= wanted) ?? 0;
  const menu = starts.length > 1 && (
    <Select
      label={label}
      options={Object.fromEntries(starts.map((start) => [start, t`From ${{ number: start + 1 }}`]))}
      value={`${first}`}
      onChange={(start) => goTo(+start)}
    />
  );
  return { first, menu, goTo };
}
