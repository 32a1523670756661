import { t } from "@lingui/core/macro";
import { CalendarDays, ChartColumn, FileUp, Film, Pause, Settings, Share2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { GameRecord } from "../../engine/generated/core.ts";
import { useStore } from "../../lib/store.ts";
import { declarationOf } from "../../play/declarations.ts";
import { MoreButtons } from "../../play/GameLayout.tsx";
import { GamePages } from "../../play/GamePages.tsx";
import type { AnyModule, AnySolo } from "../../play/module.ts";
import { saves } from "../../storage/games/saves.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { playDaily } from "../daily/daily.ts";
import { SaveList } from "../stats/SaveList.tsx";
import { openFile } from "./opening.ts";
import { ShareRecord } from "./ShareRecord.tsx";

type MoreDialogProps = {
  solo: AnySolo;
  module: AnyModule;
  onClose: () => void;
  onSettings?: () => void;
};

/** All that is one step away from a game. */
export default function MoreDialog({ solo, module, onClose, onSettings }: MoreDialogProps) {
  const save = useStore(solo.save);
  const others = (useCollection(saves) ?? []).filter(
    ({ game, id }) => game === solo.game && id !== save?.id,
  );
  const [sharing, setSharing] = useState<GameRecord | null>(null);
  const [problem, showProblem] = useNotice();

  if (sharing) return <ShareRecord record={sharing} onClose={onClose} />;
  return (
    <Dialog title={t`More`} onClose={onClose}>
      <div className="menu">
        <MoreButtons onClose={onClose} />
        {solo.phase.get() !== "over" && (
          <Button
            onClick={() => {
              solo.setPaused(true);
              onClose();
            }}
          >
            <Pause /> {t`Pause`}
          </Button>
        )}
        {onSettings && (
          <Button onClick={onSettings}>
            <Settings /> {t`Settings`}
          </Button>
        )}
        {declarationOf(solo.game).has_daily && (
          <Button onClick={() => playDaily(solo).then(onClose, showProblem)}>
            <CalendarDays /> {t`Daily puzzle`}
          </Button>
        )}
        <Button onClick={() => solo.board().then(setSharing, showProblem)}>
          <Share2 /> {t`Share this board`}
        </Button>
        <FileButton onFiles={([file]) => file && openFile(file).then(onClose, showProblem)}>
          <FileUp /> {t`Open a file`}
        </FileButton>
        <Link className="button" href={`/stats?game=${solo.game}`}>
          <ChartColumn /> {t`Statistics`}
        </Link>
        {save?.summary && (
          <Link className="button" href={`/replay?save=${save.id}`}>
            <Film /> {t`Replay`}
          </Link>
        )}
      </div>
      <GamePages game={solo.game} />
      {problem}
      {module.MoreTools && <module.MoreTools client={solo} live />}
      <h3>{t`Unfinished games`}</h3>
      <SaveList
        module={module}
        unfinished={others.filter(({ over, played }) => played && !over)}
        onResume={onClose}
      />
    </Dialog>
  );
}
