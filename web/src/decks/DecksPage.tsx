import "./decks.css";
import { msg, t } from "@lingui/core/macro";
import { Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Redirect, useLocation, useSearchParams } from "wouter";
import { sittingAddress } from "../deck/progress/sitting.ts";
import { useWarmUp } from "../engine/warmUp.ts";
import { useFragment } from "../lib/address.ts";
import { decks, deckWithId, keepDeck, newDeck, type StoredDeck } from "../storage/decks/decks.ts";
import { deleteDeck } from "../storage/merge/deleting.ts";
import { useCollection, useRead } from "../storage/useCollection.ts";
import { Button } from "../ui/controls/controls.tsx";
import { useUndo } from "../ui/controls/undo.tsx";
import { say } from "../ui/language/language.ts";
import { Page } from "../ui/page/Page.tsx";
import { useDropAnywhere } from "../ui/sharing/filePicking.tsx";
import { Editor } from "./editor/Editor.tsx";
import { Importer } from "./importer/Importer.tsx";
import { Library } from "./library/Library.tsx";
import { Overview } from "./library/Overview.tsx";
import { PrintSheet } from "./sharing/PrintSheet.tsx";
import { useDeckGames } from "./useDeckGames.ts";

/** What can be shown of one deck. The address has the view's `key`, with the deck's id. */
const VIEWS = [
  { key: "deck", title: msg`Deck`, View: Overview },
  { key: "edit", title: msg`Edit a deck`, View: Editor },
  { key: "print", title: msg`Print a deck`, View: PrintSheet },
];

export default function DecksPage() {
  // The whole page waits for them, so that no part of it does later.
  useDeckGames();
  useRead(decks);
  const [query] = useSearchParams();
  const all = useCollection(decks);
  useWarmUp();
  const view = VIEWS.find(({ key }) => query.has(key));
  const wanted = view && query.get(view.key);
  const deck = wanted ? deckWithId(all, wanted) : undefined;
  const [, navigate] = useLocation();
  const [undo, offerUndo] = useUndo();
  const fromLink = useFragment().startsWith("deck=");

  // The importer and the editor take files themselves. The other views hand them to the importer.
  const [dropped, setDropped] = useState<File[]>();
  function importFiles(files: File[]): void {
    setDropped(files);
    navigate("/decks");
  }
  useDropAnywhere(deck && view?.View !== Editor ? importFiles : undefined);
  useEffect(() => {
    if (!deck) setDropped(undefined);
  }, [deck]);

  function startEmpty(): void {
    const empty = newDeck({ pairs: [[{ text: "" }, { text: "" }]] });
    void keepDeck(empty);
    navigate(`/decks?edit=${empty.id}`);
  }

  async function remove(gone: StoredDeck): Promise<void> {
    const { id, name } = gone;
    navigate("/decks", { replace: true });
    const restore = await deleteDeck(gone);
    const [deleted, restored] = [t`Deleted “${name}”.`, t`Restored “${name}”.`];
    offerUndo({ deleted, restored, button: `deck-${id}`, restore });
  }

  const revised = query.get("revise");
  if (revised)
    return <Redirect href={sittingAddress(encodeURIComponent(revised), "due")} replace />;

  const library = all?.length ? (
    <Library key="library" all={all} />
  ) : (
    <div key="first" className="stack">
      <h2>{t`Add a word list`}</h2>
      <p className="soft">
        {t`Paste a word list. Play it as pairs, write it from memory, and revise a little each day.`}
      </p>
    </div>
  );
  const importer = (
    <Importer key="importer" dropped={dropped}>
      <Button onClick={startEmpty}>
        <Plus /> {t`Empty deck`}
      </Button>
    </Importer>
  );
  return (
    <Page
      title={view && deck ? say(view.title) : t`Decks`}
      view={view && `${view.key} ${wanted}`}
      className="sheet"
    >
      {view && deck && <view.View key={deck.origin} deck={deck} onDelete={() => remove(deck)} />}
      {wanted && all && !deck && <p className="problem">{t`That deck is not on this device.`}</p>}
      {!deck && all && (fromLink ? [importer, all.length > 0 && library] : [library, importer])}
      {!deck && undo}
    </Page>
  );
}
