import { t } from "@lingui/core/macro";
import { useState } from "react";
import { canReadAloud, readsEachFlip } from "../../../deck/speech/aloud.ts";
import {
  MAX_PAIRS,
  MAX_PLAYERS,
  MIN_PAIRS,
  type Options,
  type Player,
  type Strength,
} from "../../../engine/generated/memory.ts";
import { range, typedNumber } from "../../../lib/numbers.ts";
import { useStore } from "../../../lib/store.ts";
import { StartDialog } from "../../../play/StartDialog.tsx";
import { Choices, Field, Switch } from "../../../ui/controls/controls.tsx";
import { say, sayEach } from "../../../ui/language/language.ts";
import { BACK_NAMES, BACKS, cardBack, LOOK_TIMES, STRENGTHS, savedOptions } from "./settings.ts";
import type { Choice, Starter } from "./starting.ts";

type SetupDialogProps = { choice: Choice; onStart: Starter; onClose: () => void };

export function PairsDialog({ choice, onStart, onClose }: SetupDialogProps) {
  return (
    <StartDialog
      title={t`Custom table`}
      onStart={(fields) => onStart({ pairs: typedNumber(`${fields.get("pairs")}`) })}
      onClose={onClose}
    >
      <Field
        label={t`Pairs`}
        name="pairs"
        hint={t`${{ min: MIN_PAIRS }} to ${{ max: MAX_PAIRS }}`}
        inputMode="numeric"
        defaultValue={choice.pairs}
        data-first-focus
      />
    </StartDialog>
  );
}

const opponents = (): { value: Strength | null; label: string }[] => [
  { value: null, label: t`None` },
  ...Object.entries(sayEach(STRENGTHS)).map(([value, label]) => ({
    value: value as Strength,
    label,
  })),
];

export function PlayersDialog({ choice, onStart, onClose }: SetupDialogProps) {
  const computer = choice.players.find((player) => player.kind === "computer");
  const [people, setPeople] = useState(choice.players.length - (computer ? 1 : 0));
  const [strength, setStrength] = useState(computer?.strength ?? null);
  const players = range(0, people).map((): Player => ({ kind: "person", seat: 0 }));
  if (strength) players.push({ kind: "computer", strength });
  return (
    <StartDialog title={t`Players`} onStart={() => onStart({ players })} onClose={onClose}>
      <Choices
        titled
        label={t`People at this screen`}
        choices={range(1, MAX_PLAYERS + 1).map((value) => ({ value, label: `${value}` }))}
        chosen={people}
        onChoose={setPeople}
      />
      <Choices
        titled
        label={t`Computer opponent`}
        choices={opponents()}
        chosen={strength}
        onChoose={setStrength}
      />
      <p className="soft">
        {t`Players take turns, and a match earns another. The computer knows only the cards that everyone has seen.`}
      </p>
    </StartDialog>
  );
}

export function OptionsDialog({ choice, onStart, onClose }: SetupDialogProps) {
  const [options, setOptions] = useState(choice.options);
  const change = (part: Partial<Options>) => setOptions({ ...options, ...part });
  const aloud = useStore(readsEachFlip);
  const back = useStore(cardBack);

  function start() {
    savedOptions.set(options);
    return onStart({ options });
  }

  return (
    <StartDialog title={t`Options`} onStart={start} onClose={onClose}>
      <fieldset className="backs">
        <legend>{t`Card back`}</legend>
        {BACKS.map((name) => (
          <button
            key={name}
            type="button"
            data-back={name}
            aria-label={say(BACK_NAMES[name])}
            aria-pressed={name === back}
            onClick={() => cardBack.set(name)}
          >
            <span className="card-back" />
          </button>
        ))}
      </fieldset>
      {!choice.match && (
        <Choices
          titled
          label={t`Time to look at a miss`}
          choices={LOOK_TIMES.map(({ value, label }) => ({ value, label: say(label) }))}
          chosen={options.look_ms}
          onChoose={(look_ms) => change({ look_ms })}
        />
      )}
      <Switch label={t`No timer`} on={!options.timed} onChange={(on) => change({ timed: !on })} />
      {/* Match does this better. The switch is for those whose settings have it on. */}
      {choice.options.face_up && !choice.match && (
        <Switch
          label={t`All cards face up`}
          hint={t`Select two that go together.`}
          on={options.face_up}
          onChange={(face_up) => change({ face_up })}
        />
      )}
      <Switch
        label={t`Row and column labels`}
        hint={t`To call cards out by: “B3”.`}
        on={options.labels}
        onChange={(labels) => change({ labels })}
      />
      <p className="soft">{t`A game made easier in these ways sets no best.`}</p>
      {canReadAloud && (
        <Switch label={t`Read cards aloud`} on={aloud} onChange={(on) => readsEachFlip.set(on)} />
      )}
    </StartDialog>
  );
}
