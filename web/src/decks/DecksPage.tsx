import "./decks.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { engine } from "../engine/engine.ts";
import { decks } from "../storage/decks.ts";
import { useCollection } from "../storage/useCollection.ts";
import { Page } from "../ui/Page.tsx";
import { Editor } from "./Editor.tsx";
import { Importer } from "./Importer.tsx";
import { Library } from "./Library.tsx";
import { PrintSheet } from "./PrintSheet.tsx";

export default function DecksPage() {
  const [query] = useSearchParams();
  const all = useCollection(decks);
  useEffect(() => engine.warmUp(), []);
  const wanted = query.get("edit") ?? query.get("print");
  const deck = all?.find(({ id }) => id === wanted);

  const title = query.has("edit") ? t`Edit a deck` : t`Print a deck`;

  return (
    <Page title={deck ? title : t`Decks`} view={wanted ?? undefined} className="sheet">
      {deck &&
        (query.has("edit") ? <Editor key={deck.id} deck={deck} /> : <PrintSheet deck={deck} />)}
      {wanted && all && !deck && <p className="problem">{t`That deck is not on this device.`}</p>}
      {!deck && (!wanted || all) && <Importer />}
      {!deck && all && <Library all={all} />}
    </Page>
  );
}
