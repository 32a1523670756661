import "./editor/editor.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { pairCount } from "../deck/pairCount.ts";
import { lastChangedFirst, type StoredDeck, wholePairs } from "../storage/decks/decks.ts";
import { Button } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../ui/controls/doubleClick.ts";
import { useNotice } from "../ui/controls/notice.tsx";

type CombineDialogProps = {
  choices: StoredDeck[];
  /** The deck that takes the pairs. Without it they make a new deck, which takes two or more. */
  into?: StoredDeck;
  /** May throw, to refuse. */
  onCombine: (chosen: StoredDeck[]) => void;
  onClose: () => void;
};

export function CombineDialog({ choices, into, onCombine, onClose }: CombineDialogProps) {
  const [ids, setIds] = useState<string[]>([]);
  const [problem, showProblem] = useNotice();
  const chosen = ids.flatMap((id) => choices.filter((deck) => deck.id === id));

  function combine(): void {
    try {
      onCombine(chosen);
      onClose();
    } catch (error) {
      showProblem(error);
    }
  }

  return (
    <Dialog title={t`Combine decks`} onClose={onClose}>
      <p className="soft">
        {into
          ? t`The pairs of the decks that you choose are added to “${{ name: into.name }}”.`
          : t`The pairs of the decks that you choose make a new deck.`}{" "}
        {t`Repeats are left out, and the chosen decks stay as they are.`}
      </p>
      <ul className="rows deck-choices">
        {choices.toSorted(lastChangedFirst).map((deck) => (
          <li key={deck.id}>
            <label>
              <input
                type="checkbox"
                checked={ids.includes(deck.id)}
                onChange={({ target }) =>
                  setIds(target.checked ? [...ids, deck.id] : ids.filter((id) => id !== deck.id))
                }
              />
              <bdi>{deck.name}</bdi>{" "}
              <span className="soft">{pairCount(wholePairs(deck).length)}</span>
            </label>
          </li>
        ))}
      </ul>
      {problem}
      <Button
        primary
        disabled={chosen.length < (into ? 1 : 2)}
        onClickCapture={dropSecondClick}
        onClick={combine}
      >
        {t`Combine`}
      </Button>
    </Dialog>
  );
}
