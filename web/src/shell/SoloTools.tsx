import { Ellipsis } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { SoloTable } from "../engine/solo.ts";
import { useOpening } from "../records/useOpening.ts";
import { useStore } from "../store.ts";
import { ToolButton } from "./controls.tsx";

// biome-ignore lint/suspicious/noExplicitAny: the shell handles every game alike
export type AnySolo = SoloTable<any, any>;

const MoreDialog = lazy(() => import("../records/MoreDialog.tsx"));
const DailyResult = lazy(async () => ({
  default: (await import("../records/DailyResult.tsx")).DailyResult,
}));

/** The buttons that every solo game has. */
export function SoloTools({ table }: { table: AnySolo }) {
  const [dialog, setDialog] = useState<"more" | null>(null);
  const close = () => setDialog(null);
  useOpening();
  return (
    <>
      <ToolButton icon={Ellipsis} label="More" onClick={() => setDialog("more")} />
      <Suspense>{dialog === "more" && <MoreDialog table={table} onClose={close} />}</Suspense>
    </>
  );
}

export function DailyShare({ table, title }: { table: AnySolo; title: string }) {
  const save = useStore(table.save);
  return <Suspense>{save?.daily && <DailyResult save={save} title={title} />}</Suspense>;
}
