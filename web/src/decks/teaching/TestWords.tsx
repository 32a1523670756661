import { t } from "@lingui/core/macro";
import { useState } from "react";
import { faceText } from "../../deck/faces/cardNames.ts";
import type { Pair } from "../../engine/generated/deck.ts";
import { range } from "../../lib/numbers.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { usePages } from "../../ui/controls/paging.tsx";
import { someRows } from "./task.ts";

const SHOWN_AT_ONCE = 100;

type Props = { pairs: Pair[]; rows: number[]; onChange(rows: number[]): void };

/** Which words a test asks: a number of them by chance, or those that are ticked. */
export function TestWords({ pairs, rows, onChange }: Props) {
  const { first, menu } = usePages(t`Pairs`, pairs.length, SHOWN_AT_ONCE);
  const [isBlank, setBlank] = useState(false);
  const asked = new Set(rows);
  const count = pairs.length;
  return (
    <>
      <Field
        type="number"
        label={t`Number of words`}
        hint={t`Of ${count}. Fewer are picked by chance, the same for everyone.`}
        required
        min={1}
        max={count}
        value={isBlank && rows.length === 0 ? "" : rows.length}
        onChange={({ target }) => {
          setBlank(target.value === "");
          onChange(someRows(count, Math.max(0, target.valueAsNumber || 0)));
        }}
      />
      <details className="test-words">
        <summary>{t`Choose the words`}</summary>
        <div className="cluster">
          <Button onClick={() => onChange(range(0, count))}>{t`Tick all`}</Button>
          <Button onClick={() => onChange([])}>{t`Tick none`}</Button>
          {menu}
        </div>
        <ul>
          {pairs.slice(first, first + SHOWN_AT_ONCE).map(([front, back], at) => {
            const row = first + at;
            return (
              <li key={row}>
                <label className="tick">
                  <input
                    type="checkbox"
                    checked={asked.has(row)}
                    onChange={({ target }) =>
                      onChange(target.checked ? [...rows, row] : rows.filter((one) => one !== row))
                    }
                  />
                  <span translate="no">
                    <bdi>{faceText(front)}</bdi> – <bdi>{faceText(back)}</bdi>
                  </span>
                </label>
              </li>
            );
          })}
        </ul>
      </details>
    </>
  );
}
