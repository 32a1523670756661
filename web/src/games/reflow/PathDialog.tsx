import { t } from "@lingui/core/macro";
import { Check, Star } from "lucide-react";
import { PATH } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import { useStore } from "../../lib/store.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { say } from "../../ui/language/language.ts";
import { listOf, numeral } from "../../ui/language/words.ts";
import { AT_PAR, IDEA_NAMES, ideasOf, pathMarks, SOLVED, UNSOLVED } from "./path.ts";

type PathDialogProps = { onChoose(puzzle: number): void; onClose(): void };

export function PathDialog({ onChoose, onClose }: PathDialogProps) {
  const marks = useStore(pathMarks);
  const puzzles = range(1, PATH.length + 1).map((number) => ({
    number,
    mark: marks[number - 1] ?? UNSOLVED,
  }));
  const count = (least: number) => puzzles.filter(({ mark }) => mark >= least).length;
  const next = puzzles.find(({ mark }) => mark === UNSOLVED)?.number;
  return (
    <Dialog title={t`The path`} onClose={onClose}>
      <p>
        {t`Each puzzle brings an idea or joins a few, and one line alone makes par. Solved: ${{ solved: count(SOLVED) }} of ${{ all: PATH.length }}. At par: ${{ atPar: count(AT_PAR) }}.`}
      </p>
      <ol className="path">
        {puzzles.map(({ number, mark }) => (
          <li key={number} data-mark={mark}>
            <Button
              primary={number === next}
              data-first-focus={number === next || undefined}
              aria-label={
                [t`Puzzle ${number}`, t`Puzzle ${number}, solved`, t`Puzzle ${number}, at par`][
                  mark
                ]
              }
              title={listOf(ideasOf(number).map((idea) => say(IDEA_NAMES[idea])))}
              onClickCapture={dropSecondClick}
              onClick={() => onChoose(number)}
            >
              {numeral(number)}
              {mark === SOLVED && <Check />}
              {mark === AT_PAR && <Star />}
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
