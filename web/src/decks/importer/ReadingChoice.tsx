import { t } from "@lingui/core/macro";
import { useId } from "react";
import { say } from "../../ui/language/language.ts";
import type { Fork } from "./readSource.ts";

type ReadingChoiceProps = { fork: Fork; second: boolean; onChoose: (second: boolean) => void };

const PAIRS_SHOWN = 3;

/** Two close readings of a list, side by side. */
export function ReadingChoice({ fork, second, onChoose }: ReadingChoiceProps) {
  const group = useId();
  // The readings may agree on the first rows, and those would be of no help in choosing.
  const differs = fork.second.pairs.findIndex((pair, row) => `${pair}` !== `${fork.first[row]}`);
  const from = Math.max(0, Math.min(differs, fork.second.pairs.length - PAIRS_SHOWN));
  const way = (isSecond: boolean, label: string, pairs: Fork["first"]) => (
    <label>
      <span>
        <input
          type="radio"
          name={group}
          checked={second === isSecond}
          onChange={() => onChoose(isSecond)}
        />
        {label}
      </span>
      {pairs.slice(from, from + PAIRS_SHOWN).map(([front, back], row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rows may repeat, and never move
        <span key={row} className="sample-pair">
          <span dir="auto">{front}</span> <span dir="auto">{back}</span>
        </span>
      ))}
    </label>
  );
  return (
    <fieldset className="reading-choice">
      <legend>{t`This list can be read in two ways. Which is right?`}</legend>
      {way(false, t`Best guess`, fork.first)}
      {way(true, say(fork.second.label), fork.second.pairs)}
    </fieldset>
  );
}
