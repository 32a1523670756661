import "./syncLine.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import { Store, useStore } from "../lib/store.ts";
import { hasJustBegun, type SyncStatus, syncStatus } from "../sync/status.ts";

const SHOWN_SECONDS = 20;

/** How long each piece of news has been in sight since the page was loaded. */
const seen = new Store({ begun: 0, stopped: 0 });

function hasStopped(status: SyncStatus): boolean {
  if (status.phase === "ended") return status.reason !== "switched-off";
  return status.phase === "behind" && status.cause.endsWith("-full");
}

/** A line in the bar's spare room, so that it moves nothing below and covers nothing. */
export function SyncLine() {
  const begun = useStore(hasJustBegun) ? "begun" : undefined;
  const news = hasStopped(useStore(syncStatus)) ? "stopped" : begun;
  const seconds = useStore(seen);
  const shown = news && seconds[news] < SHOWN_SECONDS ? news : undefined;
  useEffect(() => {
    if (!shown) return;
    const timer = setInterval(() => {
      if (document.hidden || document.querySelector(":modal")) return;
      seen.set({ ...seen.get(), [shown]: seen.get()[shown] + 1 });
    }, 1000);
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <span className="sync-line" aria-live="polite">
      {shown && (
        <Link href="/devices">
          {shown === "begun"
            ? t`The server now keeps an encrypted copy of your work.`
            : t`Your newest work is not being kept.`}
        </Link>
      )}
    </span>
  );
}
