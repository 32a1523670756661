import { Trans } from "@lingui/react/macro";

/** What the two switches beside the levels do. They have no room to say so themselves. */
export function RulesExplained() {
  return (
    <>
      <p>
        <Trans>
          <strong>Classic rules</strong> allow any number of flags, and only opening every safe cell
          wins. These games have their own best times.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>Superman</strong> shows the mines through their covers. The game then counts as
          assisted, and sets no best time.
        </Trans>
      </p>
    </>
  );
}
