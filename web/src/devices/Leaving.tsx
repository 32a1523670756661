import { t } from "@lingui/core/macro";
import { useStore } from "../lib/store.ts";
import { isOff, syncStatus } from "../sync/status.ts";
import { sync } from "../sync/sync.ts";
import { Asking } from "./Asking.tsx";

async function unlink(anyway: boolean): Promise<unknown> {
  if (await sync.unlinkAndClear({ anyway })) return location.reload();
  return t`Some of your work is only on this device, and would be lost.`;
}

export function Leaving() {
  const status = useStore(syncStatus);
  return (
    <details>
      <summary>{t`Stop syncing`}</summary>
      <div className="cluster">
        <Asking label={t`Unlink and clear this device`} action={unlink}>
          {t`Everything is removed from this device, and the server’s copy stays. You need your recovery key or another linked device to get it back.`}
        </Asking>
        {!isOff(status) && (
          <Asking label={t`Switch sync off`} action={() => sync.switchOff()}>
            {t`The server’s copy is deleted, and your recovery key stops working. Each device keeps what it has.`}
          </Asking>
        )}
      </div>
    </details>
  );
}
