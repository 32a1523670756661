import { CalendarDays, ChartColumn, FileUp, Film, Pause, Share2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { GameRecord } from "../engine/generated/core.ts";
import { useStore } from "../lib/store.ts";
import type { AnySolo } from "../play/solo.ts";
import { saves } from "../storage/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FileButton } from "../ui/filePicking.tsx";
import { useNotice } from "../ui/notice.tsx";
import { playDaily } from "./daily.ts";
import { openFile } from "./opening.ts";
import { SaveList } from "./SaveList.tsx";
import { ShareRecord } from "./ShareRecord.tsx";

/** All that is one step away from a game. */
export default function MoreDialog({ table, onClose }: { table: AnySolo; onClose: () => void }) {
  const save = useStore(table.save);
  const others = (useCollection(saves) ?? []).filter(
    ({ game, id }) => game === table.game && id !== save?.id,
  );
  const [sharing, setSharing] = useState<GameRecord | null>(null);
  const [problem, showProblem] = useNotice();

  if (sharing) return <ShareRecord record={sharing} onClose={onClose} />;
  return (
    <Dialog title="More" onClose={onClose}>
      <div className="menu">
        <Button
          disabled={save?.over}
          onClick={() => {
            table.paused.set(true);
            onClose();
          }}
        >
          <Pause /> Pause
        </Button>
        <Button onClick={() => playDaily(table.game).then(onClose, showProblem)}>
          <CalendarDays /> Daily puzzle
        </Button>
        <Button onClick={() => table.board().then(setSharing, showProblem)}>
          <Share2 /> Share this board
        </Button>
        <FileButton onFiles={([file]) => file && openFile(file).then(onClose, showProblem)}>
          <FileUp /> Open a file
        </FileButton>
        <Link className="button" href={`/stats?game=${table.game}`}>
          <ChartColumn /> Statistics
        </Link>
        {save?.summary && (
          <Link className="button" href={`/replay?save=${save.id}`}>
            <Film /> Replay
          </Link>
        )}
      </div>
      {problem}
      <h3>Unfinished games</h3>
      <SaveList
        unfinished={others.filter(({ over, played }) => played && !over)}
        onResume={onClose}
      />
    </Dialog>
  );
}
