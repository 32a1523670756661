import { t } from "@lingui/core/macro";
import { Backpack, Presentation, Settings2 } from "lucide-react";
import { useState } from "react";
import { useStore } from "../../lib/store.ts";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import type { Teaching } from "./context.ts";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { hasBegun, LessonDialog, NewHomeworkDialog } from "./workDialogs.tsx";

const DIALOGS = { homework: NewHomeworkDialog, lesson: LessonDialog, settings: SettingsDialog };

export function Toolbar(teaching: Teaching) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const marks = useStore(teaching.connection.marks);
  const Open = open && DIALOGS[open];
  return (
    <>
      <div className="cluster class-tools" onClickCapture={dropSecondClick}>
        {teaching.view.admits === "code" ? (
          <>
            <Button primary onClick={() => setOpen("homework")}>
              <Backpack /> {t`Set homework`}
            </Button>
            <Button onClick={() => setOpen("lesson")}>
              <Presentation /> {t`Play a lesson`}
            </Button>
          </>
        ) : (
          !hasBegun(marks) && (
            <Button onClick={() => setOpen("homework")}>{t`Change the way to play`}</Button>
          )
        )}
        <IconButton icon={Settings2} label={t`Settings`} onClick={() => setOpen("settings")} />
      </div>
      {Open && <Open {...teaching} onClose={() => setOpen(undefined)} />}
    </>
  );
}
