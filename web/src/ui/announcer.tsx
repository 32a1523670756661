import { Store, useStore } from "../store.ts";

type Line = { id: number; text: string };

const lines = new Store<Line[]>([]);
let lastId = 0;

/** Says something to a screen reader, even if it has just been said. */
export function announce(text: string): void {
  // The last few stay, since a line removed at once may never be spoken.
  lines.set([...lines.get().slice(-2), { id: ++lastId, text }]);
}

export function Announcer() {
  return (
    <div className="unseen" aria-live="polite" aria-relevant="additions">
      {useStore(lines).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
