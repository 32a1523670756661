import { Ellipsis, UsersRound } from "lucide-react";
import { lazy, useState } from "react";
import { engine } from "../engine/engine.ts";
import type { SoloTable } from "../engine/solo.ts";
import { useOpening } from "../records/useOpening.ts";
import { HAS_ROOMS } from "../rooms/seats.ts";
import { useStore } from "../store.ts";
import { ToolButton } from "../ui/controls.tsx";

// biome-ignore lint/suspicious/noExplicitAny: the shell handles every game alike
export type AnySolo = SoloTable<any, any>;

const MoreDialog = lazy(() => import("../records/MoreDialog.tsx"));
const FriendsDialog = lazy(() => import("../rooms/FriendsDialog.tsx"));
const DailyResult = lazy(async () => ({
  default: (await import("../records/DailyResult.tsx")).DailyResult,
}));

/** The way to all that every solo game has. It also takes dropped files. */
export function SoloTools({ table }: { table: AnySolo }) {
  const [open, setOpen] = useState(false);
  useOpening();
  return (
    <>
      <ToolButton icon={Ellipsis} label="More" onClick={() => setOpen(true)} />
      {open && <MoreDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For the top bar. Where the engine cannot run, it offers the server's instead. */
export function FriendsButton({ table }: { table: AnySolo }) {
  const [open, setOpen] = useState(false);
  const stuck = useStore(engine.status).phase === "failed" && HAS_ROOMS;
  return (
    <>
      <ToolButton icon={UsersRound} label="Play with friends" onClick={() => setOpen(true)} />
      {stuck && (
        <button type="button" className="button primary" onClick={() => setOpen(true)}>
          Play on the server
        </button>
      )}
      {open && <FriendsDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

export function DailyShare({ table, title }: { table: AnySolo; title: string }) {
  const save = useStore(table.save);
  return save?.daily && <DailyResult save={save} title={title} />;
}
