import { t } from "@lingui/core/macro";
import { type Store, useStore } from "../../../lib/store.ts";
import { LetterShortcutsSwitch } from "../../../play/Help.tsx";
import { Select, Switch } from "../../../ui/controls/controls.tsx";
import { Dialog } from "../../../ui/controls/Dialog.tsx";
import { inSeconds } from "../../../ui/language/words.ts";
import {
  chording,
  clickChords,
  dimsFinished,
  LONG_PRESS_CHOICES,
  longPressMs,
  tapFlags,
} from "../settings.ts";
import { RulesExplained } from "./RulesExplained.tsx";

function Setting({ of, ...words }: { of: Store<boolean>; label: string; hint: string }) {
  return <Switch {...words} on={useStore(of)} onChange={(on) => of.set(on)} />;
}

export default function MinesSettings({ onClose }: { onClose(): void }) {
  const delay = useStore(longPressMs);
  return (
    <Dialog title={t`Settings`} onClose={onClose}>
      {navigator.maxTouchPoints > 0 && (
        <Select
          label={t`Long press delay`}
          options={Object.fromEntries(LONG_PRESS_CHOICES.map((ms) => [ms, inSeconds(ms)]))}
          value={`${delay}`}
          onChange={(ms) => longPressMs.set(Number(ms))}
        />
      )}
      <Setting
        of={tapFlags}
        label={t`Tap a number to flag`}
        hint={t`It flags its neighbours if they must all be mines. Each flag counts as a click.`}
      />
      <Setting
        of={dimsFinished}
        label={t`Dim finished numbers`}
        hint={t`A number fades once it has its flags and nothing left to open.`}
      />
      <Setting
        of={chording}
        label={t`Chording`}
        hint={t`A number with all its flags opens its other neighbours.`}
      />
      {matchMedia("(any-pointer: fine)").matches && (
        <Setting
          of={clickChords}
          label={t`Chord with a left click`}
          hint={t`When this is off, a mouse chords only with both buttons or the middle one.`}
        />
      )}
      <LetterShortcutsSwitch />
      <h3>{t`Level and rules`}</h3>
      <RulesExplained />
    </Dialog>
  );
}
