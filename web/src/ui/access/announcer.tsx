import { useLayoutEffect, useState } from "react";
import { Store, useStore } from "../../lib/store.ts";

type Line = { id: number; text: string; at: number };

/** A line that is taken out of the page sooner than this may not have been spoken. */
const SPOKEN_WITHIN_MS = 500;

const page = new Store<Line[]>([]);
/** A modal dialog silences all that is outside it, so each has a live region of its own. */
const dialogs: Store<Line[]>[] = [];
let lastId = 0;

/** Says something to a screen reader, even if it has just been said. */
export function announce(text: string): void {
  const lines = dialogs.at(-1) ?? page;
  // The last few stay, since a line removed at once may never be spoken.
  const kept = lines.get().slice(-2);
  // Orca takes the very same text again for an echo, and drops it.
  const unlike = kept.at(-1)?.text === text ? `${text}\u00a0` : text;
  lines.set([...kept, { id: ++lastId, text: unlike, at: performance.now() }]);
}

export const isBehindDialog = () => dialogs.length > 0;

export function Announcer({ lines = page }: { lines?: Store<Line[]> }) {
  return (
    <div className="unseen" aria-live="polite" aria-relevant="additions">
      {useStore(lines).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** Takes the announcements while its dialog is open, and repeats on the page any that were cut off. */
export function DialogAnnouncer() {
  const [lines] = useState(() => new Store<Line[]>([]));
  useLayoutEffect(() => {
    // What a dialog has covered would be read again when it closes.
    (dialogs.at(-1) ?? page).set([]);
    dialogs.push(lines);
    return () => {
      dialogs.splice(dialogs.indexOf(lines), 1);
      const late = lines.get().filter(({ at }) => performance.now() - at < SPOKEN_WITHIN_MS);
      for (const { text } of late) announce(text);
    };
  }, [lines]);
  return <Announcer lines={lines} />;
}
