import type { LucideIcon } from "lucide-react";

type CounterProps = { icon: LucideIcon; label: string; value: number | string; spoken?: boolean };

/** A figure above the board. Unless it is `spoken`, the move's own words stand for its change. */
export function Counter({ icon: Icon, label, value, spoken }: CounterProps) {
  return (
    <div className="counter" title={label}>
      <Icon />
      <span role="status" aria-label={label} aria-live={spoken ? undefined : "off"}>
        {value}
      </span>
    </div>
  );
}
