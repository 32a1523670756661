import { t } from "@lingui/core/macro";
import { KeyRound, Printer } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { PUBLIC_URL } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { readKey, recoveryKey } from "../sync/keys.ts";
import { isOff, syncStatus } from "../sync/status.ts";
import { sync } from "../sync/sync.ts";
import { Button, Field } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { QrCode } from "../ui/sharing/LinkCard.tsx";
import { Asking } from "./Asking.tsx";
import { inWords } from "./problems.ts";

/** The recovery key: showing it, typing one, and replacing it. */
export function KeyPanel({ onKey }: { onKey: (key: string) => void }) {
  const hasKey = !isOff(useStore(syncStatus));
  const [shown, show] = useState<string | null>(null);
  const [typed, setTyped] = useState("");
  const { attempt, problem } = useAttempt();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      if (!readKey(typed)) throw new Error(t`A recovery key has 32 letters and digits.`);
      onKey(typed);
    });
  }

  async function changeKey(): Promise<void> {
    await sync.changeKey();
    show(await sync.linkKey());
  }

  return (
    <details>
      <summary>{t`Recovery key`}</summary>
      <div className="stack">
        {hasKey && (
          <div className="cluster">
            <Button
              onClick={(event) => {
                dropSecondClick(event);
                void attempt(() => inWords(sync.linkKey().then(show)));
              }}
            >
              <KeyRound /> {t`Show my key`}
            </Button>
            <Asking label={t`Change the key`} action={changeKey}>
              {t`Do this if you have lost a device. It keeps what it has, but gets nothing new. Your other devices must be linked again.`}
            </Asking>
          </div>
        )}
        <form className="typed-key" onSubmit={submit}>
          <Field
            label={t`Type a recovery key`}
            dir="ltr"
            autoCapitalize="characters"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">{t`Use this key`}</Button>
        </form>
        {problem}
      </div>
      {shown && <KeySheet secret={shown} onClose={() => show(null)} />}
    </details>
  );
}

function KeySheet({ secret, onClose }: { secret: string; onClose: () => void }) {
  const address = `${PUBLIC_URL}devices`;
  return (
    <Dialog title={t`Recovery key`} onClose={onClose}>
      <p>{t`Type this at ${address} to get your work back. Keep it safe: it gives all that you have.`}</p>
      <code className="recovery-key" translate="no">
        {recoveryKey(secret)}
      </code>
      <QrCode text={`${address}#${secret}`} />
      <Button onClick={() => print()}>
        <Printer /> {t`Print`}
      </Button>
    </Dialog>
  );
}
