import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { dateOfDay, dayOf } from "../../lib/days.ts";
import { Field } from "../../ui/controls/controls.tsx";

type Props = {
  at: number | null;
  /** The first day that can be chosen, such as "2027-01-31". */
  min?: string;
  /** Gets the last second of the chosen day, or null for no date. */
  onChange(at: number | null): void;
};

/**
 * A date from the calendar counts at once, and a typed one on Enter or on leaving the field. On the
 * way to the 15th the field holds the 1st, which could close the work.
 */
export function ClosingDate({ at, min = "2000-01-01", onChange }: Props) {
  const date = at === null ? "" : dateOfDay(dayOf(at));
  const [draft, setDraft] = useState<string>();
  const [isFaulty, setFaulty] = useState(false);
  const isKeyDown = useRef(false);
  const uncommitted = useRef<HTMLInputElement>(null);

  function commit(field: HTMLInputElement | null): void {
    if (!field) return;
    uncommitted.current = null;
    const { value, validity } = field;
    setFaulty(!validity.valid);
    if (validity.valid && value !== date)
      onChange(value ? new Date(`${value}T23:59:59`).getTime() : null);
  }
  const commitLast = useEffectEvent(() => commit(uncommitted.current));
  useEffect(() => () => commitLast(), []);
  // From here on the field follows `at` again, which a colleague may change.
  if (draft === date && !uncommitted.current && !isFaulty) setDraft(undefined);

  return (
    <Field
      type="date"
      label={t`Closing date`}
      hint={
        isFaulty
          ? t`That date is not whole, or has passed, so it does not count.`
          : t`Optional. It closes at the end of that day.`
      }
      aria-invalid={isFaulty}
      min={min}
      max="2999-12-31"
      value={draft ?? date}
      onKeyDown={({ key, currentTarget }) => {
        isKeyDown.current = /^(\p{N}|Arrow\w+|Backspace|Delete)$/u.test(key);
        if (key === "Enter") commit(currentTarget);
      }}
      onKeyUp={() => {
        isKeyDown.current = false;
      }}
      onChange={({ target }) => {
        setDraft(target.value);
        if (isKeyDown.current) uncommitted.current = target;
        else commit(target);
      }}
      onBlur={({ target }) => commit(target)}
    />
  );
}
