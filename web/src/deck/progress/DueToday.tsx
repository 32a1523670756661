import "./progress.css";
import { t } from "@lingui/core/macro";
import { useId } from "react";
import { numeral } from "../../ui/language/words.ts";

/** How many pairs are due, on a tile. */
export function DueToday({ count }: { count: number }) {
  const id = useId();
  return (
    <div className="due-today" data-any={count > 0}>
      <span role="status" aria-labelledby={id}>
        {numeral(count)}
      </span>
      <span id={id}>{t`Due today`}</span>
    </div>
  );
}
