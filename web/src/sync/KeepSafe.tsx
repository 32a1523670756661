import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { useStore } from "../lib/store.ts";
import { HAS_SYNC } from "./line.ts";
import { isOff, syncStatus } from "./status.ts";

/** Where a server keeps no copy, says how this browser may lose what it has. */
export function KeepSafe({ isEvictable = false }: { isEvictable?: boolean }) {
  if (!isOff(useStore(syncStatus)) && HAS_SYNC) return null;
  // Every browser on iOS is Safari within, and only an installed app is spared.
  if (navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches)
    return (
      <details className="keep-safe">
        <summary>{t`Safari deletes your decks and progress after seven days without a visit.`}</summary>
        <p>
          <Trans>
            To keep them, <Link href="/devices">export a backup</Link>. Then choose Share and “Add
            to Home Screen” or “Add to Dock”, open the app from there, and import the backup.
          </Trans>
        </p>
      </details>
    );
  if (!isEvictable) return null;
  return (
    <p className="soft">
      <Trans>
        This browser may clear its storage when space runs short.{" "}
        <Link href="/devices">Export a backup</Link> to be safe.
      </Trans>
    </p>
  );
}
