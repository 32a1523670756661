import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useStore } from "../lib/store.ts";
import { letterShortcuts } from "../ui/access/shortcuts.ts";
import { Switch } from "../ui/controls/controls.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";

export type Control = { action: string; pointer: string; keys: string[] };

type HelpDialogProps = {
  intro: string;
  controls: Control[];
  onClose: () => void;
  children?: ReactNode;
};

/** A game's help panel: the idea, the controls, and any switches that change them. */
export function Help({ intro, controls, onClose, children }: HelpDialogProps) {
  return (
    <Dialog title={t`How to play`} onClose={onClose}>
      <p>{intro}</p>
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
      {children}
      <Switch
        label={t`Letter shortcuts`}
        hint={t`Single keys such as N act anywhere on the page.`}
        on={useStore(letterShortcuts)}
        onChange={(on) => letterShortcuts.set(on)}
      />
    </Dialog>
  );
}
