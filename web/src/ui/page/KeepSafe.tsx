import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";

/** Safari deletes what a site has stored after a week without a visit, unless it is installed. */
export const expiresInSafari = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

/** Warns of that, in Safari and in every other browser on iOS. */
export function KeepSafe() {
  if (!expiresInSafari()) return null;
  return (
    <details className="keep-safe">
      <summary>{t`Safari deletes your decks and progress after seven days without a visit.`}</summary>
      <p>
        <Trans>
          To keep them, <Link href="/stats">export a backup</Link>. Then choose Share and “Add to
          Home Screen” or “Add to Dock”, open the app from there, and import the backup.
        </Trans>
      </p>
    </details>
  );
}
