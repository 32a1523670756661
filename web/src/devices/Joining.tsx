import { t } from "@lingui/core/macro";
import { MonitorSmartphone } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { readKey } from "../sync/keys.ts";
import { sync } from "../sync/sync.ts";
import { Button } from "../ui/controls/controls.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { inWords, problemText } from "./problems.ts";

type Preview = Awaited<ReturnType<typeof sync.preview>>;

/** Says what linking would do, and does nothing until that is confirmed. */
export function Joining({ text, onDone }: { text: string; onDone: () => void }) {
  const key = readKey(text);
  const [preview, setPreview] = useState<Preview>();
  const { attempt, busy, problem } = useAttempt();

  const look = () =>
    attempt(async () => {
      if (!key) throw new Error(problemText("no-copy"));
      const found = await inWords(sync.preview(key));
      setPreview(found);
    });
  const onArrival = useEffectEvent(look);
  useEffect(() => void onArrival(), []);

  return (
    <section className="panel stack sync-panel">
      <MonitorSmartphone />
      <h2>{preview?.isOwnCopy ? t`This device is linked already.` : t`Link this device?`}</h2>
      {preview && !preview.isOwnCopy && (
        <>
          <p>
            {t`Linking joins what both devices have: each gets the other’s decks, games, progress and keys. Go on only if both are yours.`}
          </p>
          {preview.endsOwnCopy && (
            <p className="soft">
              {t`This device’s earlier recovery key will stop working, and devices that use it must be linked again.`}
            </p>
          )}
        </>
      )}
      {problem}
      <div className="cluster" onClickCapture={dropSecondClick}>
        {key && preview && !preview.isOwnCopy && (
          <Button primary onClick={() => attempt(() => inWords(sync.linkTo(key)).then(onDone))}>
            {t`Link this device`}
          </Button>
        )}
        {key && !preview && !busy && <Button onClick={look}>{t`Retry`}</Button>}
        <Button onClick={onDone}>{preview?.isOwnCopy ? t`Close` : t`Cancel`}</Button>
      </div>
    </section>
  );
}
