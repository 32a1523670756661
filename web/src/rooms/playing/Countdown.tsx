import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { announce } from "../../ui/access/announcer.tsx";

/** The whole seconds until a moment of `performance.now()`. Each is spoken. */
export function useCountdown(startsAt: number): number {
  const [seconds, setSeconds] = useState(() =>
    Math.max(0, Math.ceil((startsAt - performance.now()) / 1000)),
  );
  useEffect(() => {
    if (seconds === 0) return;
    announce(`${seconds}`);
    function count(): void {
      setSeconds(seconds - 1);
      if (seconds === 1) announce(t`Go!`);
    }
    const timer = setTimeout(count, startsAt - performance.now() - 1000 * (seconds - 1));
    return () => clearTimeout(timer);
  }, [seconds, startsAt]);
  return seconds;
}

/** It covers its surroundings, so that nobody can study the board. */
export function Countdown({ seconds }: { seconds: number }) {
  if (seconds === 0) return null;
  return (
    <div className="countdown" aria-hidden="true">
      {seconds}
    </div>
  );
}
