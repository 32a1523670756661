import "./decks.css";
import { msg, t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Redirect, useSearchParams } from "wouter";
import { sittingAddress } from "../deck/progress/sitting.ts";
import { engine } from "../engine/engine.ts";
import { decks, deckWithId } from "../storage/decks/decks.ts";
import { useCollection } from "../storage/useCollection.ts";
import { say } from "../ui/language/language.ts";
import { Page } from "../ui/page/Page.tsx";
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
  const [query] = useSearchParams();
  const all = useCollection(decks);
  useEffect(() => engine.warmUp(), []);
  const view = VIEWS.find(({ key }) => query.has(key));
  const wanted = view && query.get(view.key);
  const deck = wanted ? deckWithId(all, wanted) : undefined;
  const revised = query.get("revise");
  if (revised)
    return <Redirect href={sittingAddress(encodeURIComponent(revised), "due")} replace />;

  return (
    <Page
      title={view && deck ? say(view.title) : t`Decks`}
      view={view && `${view.key} ${wanted}`}
      className="sheet"
    >
      {view && deck && <view.View key={deck.origin} deck={deck} />}
      {wanted && all && !deck && <p className="problem">{t`That deck is not on this device.`}</p>}
      {!deck && (!wanted || all) && <Importer />}
      {!deck && all && <Library all={all} />}
    </Page>
  );
}
