import { Copy, Pencil, Play, Plus, Share2, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Link, useLocation } from "wouter";
import { decks, keepDeck, newDeck, type StoredDeck, wholePairs } from "../storage/decks.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/controls.tsx";
import { useUndo } from "../ui/undo.tsx";
import { counted } from "../ui/words.ts";
import { ShareDialog } from "./ShareDialog.tsx";

/** The decks on this device. */
export function Library({ all }: { all: StoredDeck[] }) {
  const [, navigate] = useLocation();
  const [undo, offerUndo] = useUndo();
  const [sharing, setSharing] = useState<StoredDeck | null>(null);

  const [evictable, setEvictable] = useState(false);
  const owned = all.length > 0;
  useEffect(() => {
    if (owned)
      void Promise.resolve(navigator.storage?.persist?.()).then(
        (kept) => setEvictable(!kept),
        () => setEvictable(true),
      );
  }, [owned]);

  function startEmpty(): void {
    const deck = newDeck({ pairs: [[{ text: "" }, { text: "" }]] });
    void keepDeck(deck);
    navigate(`/decks?edit=${deck.id}`);
  }

  function duplicate(deck: StoredDeck, button: HTMLElement): void {
    const name = `${deck.name} (copy)`;
    flushSync(() => void keepDeck(newDeck({ ...deck, name })));
    announce(`Added “${name}” at the top.`);
    button.scrollIntoView({ block: "nearest" });
  }

  function remove(deck: StoredDeck): void {
    void decks.remove(deck.id);
    offerUndo(`“${deck.name}”`, `delete-${deck.id}`, () => decks.put(deck));
  }

  return (
    <section className="stack" aria-label="Your decks">
      <div className="heading-row">
        <h2>Your decks</h2>
        <Button onClick={startEmpty}>
          <Plus /> Empty deck
        </Button>
      </div>
      {owned && evictable && (
        <p className="soft">
          This browser may clear its storage when space runs short.{" "}
          <Link href="/stats">Export a backup</Link> to be safe.
        </p>
      )}
      {all.length === 0 && <p className="soft">Decks that you play or save are kept here.</p>}
      <ul className="deck-list">
        {all
          .toSorted((a, b) => b.changed - a.changed)
          .map((deck) => (
            <li key={deck.id} className="panel">
              <h3 dir="auto">{deck.name}</h3>
              <p className="soft">{counted(wholePairs(deck).length, "pair")}</p>
              <div className="cluster">
                <Link
                  className="button primary"
                  href={`/memory?deck=${deck.id}`}
                  aria-label={`Play ${deck.name}`}
                >
                  <Play /> Play
                </Link>
                <IconButton
                  icon={Pencil}
                  label={`Edit ${deck.name}`}
                  onClick={() => navigate(`/decks?edit=${deck.id}`)}
                />
                <IconButton
                  icon={Share2}
                  label={`Share, export or print ${deck.name}`}
                  onClick={() => setSharing(deck)}
                />
                <IconButton
                  icon={Copy}
                  label={`Duplicate ${deck.name}`}
                  onClick={({ currentTarget }) => duplicate(deck, currentTarget)}
                />
                <IconButton
                  id={`delete-${deck.id}`}
                  icon={Trash2}
                  label={`Delete ${deck.name}`}
                  onClick={() => remove(deck)}
                />
              </div>
            </li>
          ))}
      </ul>
      {undo}
      {sharing && <ShareDialog deck={sharing} onClose={() => setSharing(null)} />}
    </section>
  );
}
