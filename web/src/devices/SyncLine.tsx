import "./syncLine.css";
import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { Store, useStore } from "../lib/store.ts";
import { hasJustBegun, type SyncStatus, syncStatus } from "../sync/status.ts";
import { IconButton } from "../ui/controls/controls.tsx";

const SHOWN_SECONDS = 20;
let secondsSeen = 0;

const dismissed = new Store<string[]>([]);
const dismiss = (news: string) => dismissed.set([...dismissed.get(), news]);

function hasStopped(status: SyncStatus): boolean {
  if (status.phase === "ended") return status.reason !== "switched-off";
  return status.phase === "behind" && status.cause.endsWith("-full");
}

/** A warning lasts as long as its cause, unless it is dismissed. */
export function SyncLine() {
  const begun = useStore(hasJustBegun) ? "begun" : undefined;
  const news = hasStopped(useStore(syncStatus)) ? "stopped" : begun;
  const gone = useStore(dismissed);
  const shown = news && !gone.includes(news) ? news : undefined;
  useEffect(() => {
    if (shown !== "begun") return;
    const timer = setInterval(() => {
      const inSight = document.querySelector('[data-sheet="true"]:not(:has(:modal))');
      if (inSight && !document.hidden && ++secondsSeen >= SHOWN_SECONDS) dismiss(shown);
    }, 1000);
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <div className="sync-line unprinted" aria-live="polite" data-news={shown}>
      {shown && (
        <div className={shown === "begun" ? "banner" : "banner alarming"}>
          <p>
            <Link href="/devices">
              {shown === "begun"
                ? t`The server now keeps an encrypted copy of your work.`
                : t`Your newest work is not being kept.`}
            </Link>
          </p>
          <IconButton icon={X} label={t`Dismiss`} onClick={() => dismiss(shown)} />
        </div>
      )}
    </div>
  );
}
