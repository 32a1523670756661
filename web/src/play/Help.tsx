import { t } from "@lingui/core/macro";
import { Settings } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "../lib/store.ts";
import { hasKeyboard, letterShortcuts } from "../ui/access/shortcuts.ts";
import { Button, Switch } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";

export type Control = { action: string; pointer: string; keys: string[] };

type HelpDialogProps = {
  intro: string;
  controls: Control[];
  /** Stands in for the table of keys on a touch screen, if a tap is not all. */
  gestures?: string;
  onClose: () => void;
  onSettings?: () => void;
  children?: ReactNode;
};

/** A game's help panel: the idea and the controls. A game with no settings has its one switch here. */
export function Help({
  intro,
  controls,
  gestures,
  onClose,
  onSettings,
  children,
}: HelpDialogProps) {
  return (
    <Dialog title={t`How to play`} onClose={onClose}>
      {onSettings && (
        <Button onClick={onSettings}>
          <Settings /> {t`Settings`}
        </Button>
      )}
      <p>{intro}</p>
      {!hasKeyboard() && gestures && <p>{gestures}</p>}
      {children}
      {hasKeyboard() && (
        <table className="plain-table">
          <thead>
            <tr>
              <th scope="col">{t`To`}</th>
              <th scope="col">{t`Mouse or touch`}</th>
              <th scope="col">{t`Keys`}</th>
            </tr>
          </thead>
          <tbody>
            {controls.map(({ action, pointer, keys }) => (
              <tr key={action}>
                <th scope="row">{action}</th>
                <td>{pointer}</td>
                <td>{keys.flatMap((key) => [<kbd key={key}>{key}</kbd>, " "])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!onSettings && <LetterShortcutsSwitch />}
    </Dialog>
  );
}

export function LetterShortcutsSwitch() {
  const on = useStore(letterShortcuts);
  if (!hasKeyboard()) return null;
  return (
    <Switch
      label={t`Letter shortcuts`}
      hint={t`Single keys such as N act anywhere on the page.`}
      on={on}
      onChange={(on) => letterShortcuts.set(on)}
    />
  );
}
