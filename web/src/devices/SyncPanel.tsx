import { msg, plural, t } from "@lingui/core/macro";
import { Cloud, CloudAlert, CloudCheck, CloudOff, QrCode } from "lucide-react";
import { useState } from "react";
import { PUBLIC_URL } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { decks } from "../storage/decks/decks.ts";
import { useCollection } from "../storage/useCollection.ts";
import { isOff, type Skipped, type SyncStatus, syncStatus } from "../sync/status.ts";
import { sync } from "../sync/sync.ts";
import { Button } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useShowMore } from "../ui/controls/paging.tsx";
import { useAttempt } from "../ui/controls/useAttempt.ts";
import { say } from "../ui/language/language.ts";
import { listOf } from "../ui/language/words.ts";
import { LinkCard } from "../ui/sharing/LinkCard.tsx";
import { inWords, problemText } from "./problems.ts";

const OFF = [CloudOff, msg`Sync is off`] as const;
const HEADLINES = {
  "no-server": OFF,
  "not-begun": [Cloud, msg`Nothing to keep yet`],
  working: [Cloud, msg`Syncing…`],
  "up-to-date": [CloudCheck, msg`Up to date`],
  behind: [CloudAlert, msg`Not everything is kept`],
  off: OFF,
  ended: OFF,
} as const;

const DECKS_NAMED = 5;

/** The one status, and the one main action. */
export function SyncPanel() {
  const status = useStore(syncStatus);
  const { attempt, problem } = useAttempt();
  const [key, setKey] = useState<string | null>(null);
  const [Icon, headline] = HEADLINES[status.phase];
  const isIdle = isOff(status);
  // With nothing waiting, the only news is that the server is out of reach.
  const isOnlyAway =
    status.phase === "behind" && status.cause === "unreachable" && !status.notKept[0];

  return (
    <section className="panel stack sync-panel" data-phase={status.phase}>
      <Icon />
      <p role="status" aria-label={t`Sync`}>
        {isOnlyAway ? t`Waiting for the server…` : say(headline)}
      </p>
      <p className="soft">{explanation(status)}</p>
      {status.phase === "behind" && status.notKept.length > 0 && <NotKept keys={status.notKept} />}
      {"skipped" in status && status.skipped.length > 0 && <SkippedList all={status.skipped} />}
      <Button
        primary
        onClick={(event) => {
          dropSecondClick(event);
          void attempt(() => inWords(isIdle ? sync.switchOn() : sync.linkKey().then(setKey)));
        }}
      >
        {!isIdle && <QrCode />} {isIdle ? t`Switch sync on` : t`Link another device`}
      </Button>
      {problem}
      {key && (
        <Dialog title={t`Link another device`} onClose={() => setKey(null)}>
          <p>{t`Open this on your other device. Show it to nobody else: it gives all that you have.`}</p>
          <LinkCard link={`${PUBLIC_URL}devices#${key}`} />
        </Dialog>
      )}
    </section>
  );
}

function explanation(status: SyncStatus): string {
  if (status.phase === "behind") return problemText(status.cause);
  if (status.phase === "ended" && status.reason !== "switched-off")
    return t`Your key was replaced on another device. Get a new link from there; nothing here is lost.`;
  if (isOff(status)) return t`The server’s copy was deleted. Your work stays on this device.`;
  if (status.phase === "not-begun")
    return t`From your first deck or finished game, the server keeps an encrypted copy of your work.`;
  return t`The server keeps an encrypted copy of your decks, games, progress and keys.`;
}

function NotKept({ keys }: { keys: string[] }) {
  const waiting = new Set(keys);
  const named = (useCollection(decks) ?? [])
    .filter(({ origin }) => waiting.has(`deck:${origin}`))
    .slice(0, DECKS_NAMED);
  const games = keys.filter((key) => key.startsWith("game:")).length;
  const others = keys.length - games - named.length;
  const things = listOf([
    ...named.map(({ name }) => `\u2068${name}\u2069`),
    ...(games > 0 ? [plural(games, { one: "# game", other: "# games" })] : []),
    ...(others > 0 ? [plural(others, { one: "# other item", other: "# other items" })] : []),
  ]);
  return <p>{t`Only this device has the latest of: ${things}.`}</p>;
}

function skippedText(skipped: Skipped): string {
  const name = "change" in skipped ? `#${skipped.change}` : (skipped.title ?? skipped.key);
  return skipped.newer
    ? t`The change “${name}” needs a newer version of tilenook.`
    : t`The change “${name}” is damaged, and was skipped.`;
}

function SkippedList({ all }: { all: Skipped[] }) {
  const [shown, more] = useShowMore([...new Set(all.map(skippedText))], 3);
  return (
    <>
      <ul className="problem">
        {shown.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {more}
    </>
  );
}
