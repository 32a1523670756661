import "./syncLine.css";
import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { use, useEffect } from "react";
import { Link } from "wouter";
import { Store, useStore } from "../lib/store.ts";
import { pupil } from "../lib/whose.ts";
import { hasJustBegun, type SyncStatus, syncStatus } from "../sync/status.ts";
import { IconButton } from "../ui/controls/controls.tsx";
import { FrameContext } from "../ui/page/frameContext.ts";

const SHOWN_SECONDS = 20;
let secondsSeen = 0;

const newsDismissed = new Store(false);
const warningDismissed = new Store(false);

function hasStopped(status: SyncStatus): boolean {
  // A pupil's copy ends when the teacher moves or erases it, which the class's page then tells.
  if (status.phase === "ended") return !pupil && status.reason !== "switched-off";
  return status.phase === "behind" && status.cause.endsWith("-full");
}

/** It lasts as long as its cause, unless it is dismissed. The projector is spared it. */
export function SyncWarning() {
  const [status, dismissed] = [useStore(syncStatus), useStore(warningDismissed)];
  const { inClass } = use(FrameContext);
  if (!hasStopped(status) || dismissed || (inClass && !pupil)) return null;
  return (
    <div className="banner alarming" role="alert">
      <p>
        {pupil ? (
          t`Your newest revision is kept only on this device. Tell your teacher.`
        ) : (
          <Link href="/devices">{t`Your newest work is not being kept.`}</Link>
        )}
      </p>
      <IconButton icon={X} label={t`Dismiss`} onClick={() => warningDismissed.set(true)} />
    </div>
  );
}

/** Says that sync has begun, until that has been in sight for long enough. */
export function SyncLine() {
  const [begun, dismissed] = [useStore(hasJustBegun), useStore(newsDismissed)];
  const hasStoppedSince = hasStopped(useStore(syncStatus));
  const shown = begun && !dismissed && !hasStoppedSince;
  useEffect(() => {
    if (!shown) return;
    const timer = setInterval(() => {
      const inSight = document.querySelector('[data-sheet="true"]:not(:has(:modal))');
      if (inSight && !document.hidden && ++secondsSeen >= SHOWN_SECONDS) newsDismissed.set(true);
    }, 1000);
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <div className="sync-line unprinted" aria-live="polite" data-news={shown || undefined}>
      {shown && (
        <div className="banner">
          <p>
            <Link href="/devices">{t`The server now keeps an encrypted copy of your work.`}</Link>
          </p>
          <IconButton icon={X} label={t`Dismiss`} onClick={() => newsDismissed.set(true)} />
        </div>
      )}
    </div>
  );
}
