import { t } from "@lingui/core/macro";
import { MOST_COPY_BYTES } from "../engine/generated/sync.ts";
import { useStore } from "../lib/store.ts";
import { COPY_KEPT_DAYS } from "../sync/line.ts";
import { syncStatus } from "../sync/status.ts";
import { numeral } from "../ui/language/words.ts";

export function WhatIsSent() {
  const status = useStore(syncStatus);
  const [days, most] = [numeral(COPY_KEPT_DAYS), numeral(MOST_COPY_BYTES / 1e6)];
  const used = status.phase === "up-to-date" && numeral(Math.ceil(status.bytes / 1e5) / 10);
  return (
    <details>
      <summary>{t`What leaves this device`}</summary>
      <div className="stack">
        <p>
          {t`The copy is encrypted here, so a stolen database cannot be read. A dishonest server could read it, since a cookie shows it your key.`}
        </p>
        {!isSecureContext && (
          <p>{t`This site uses plain HTTP, so someone who watches the network can see your key too.`}</p>
        )}
        <p>{t`The server also sees what you play in rooms, and a solo game’s moves until the engine has loaded.`}</p>
        <p>
          {t`A copy may have ${most} MB, and is deleted ${days} days after its last use.`}{" "}
          {used && t`Yours has ${used} MB.`}
        </p>
      </div>
    </details>
  );
}
