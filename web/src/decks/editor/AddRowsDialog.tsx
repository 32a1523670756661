import { plural, t } from "@lingui/core/macro";
import { Plus } from "lucide-react";
import { useMemo } from "react";
import { repeatsText } from "../../deck/pairCount.ts";
import type { CompleteDeck } from "../../storage/decks/deckFormat.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { messageOf } from "../../ui/language/words.ts";
import { combine } from "../combining.ts";
import { Importer } from "../importer/Importer.tsx";

type AddRowsProps = { deck: CompleteDeck; onAdd: (list: CompleteDeck) => void };
type DialogProps = AddRowsProps & { dropped?: File[]; onClose: () => void };

/** Reads a pasted list or a file as a new deck would be read, and adds its pairs to `deck`. */
export function AddRowsDialog({ dropped, onClose, ...props }: DialogProps) {
  return (
    <Dialog title={t`Paste more rows`} wide onClose={onClose}>
      <Importer
        dropped={dropped}
        actions={(list, busy) => <AddButton {...props} list={list} busy={busy} />}
      />
    </Dialog>
  );
}

function AddButton(props: AddRowsProps & { list: CompleteDeck; busy: boolean }) {
  const { deck, list, busy, onAdd } = props;
  const outcome = useMemo(() => {
    try {
      return combine(deck, [list]);
    } catch (error) {
      return messageOf(error);
    }
  }, [deck, list]);
  if (typeof outcome === "string")
    return (
      <p className="problem" role="alert">
        {outcome}
      </p>
    );
  const count = outcome.added.length;
  return (
    <div className="cluster">
      <Button
        primary
        disabled={busy || count === 0}
        onClickCapture={dropSecondClick}
        onClick={() => onAdd(list)}
      >
        <Plus /> {plural(count, { one: "Add # pair", other: "Add # pairs" })}
      </Button>
      <span className="soft">{repeatsText(outcome.repeats)}</span>
    </div>
  );
}
