import { t } from "@lingui/core/macro";
import { ListChecks } from "lucide-react";
import { useState } from "react";
import { PairList } from "../../../deck/faces/PairList.tsx";
import type { Pair } from "../../../engine/generated/deck.ts";
import { ToolButton } from "../../../ui/controls/controls.tsx";
import { Dialog } from "../../../ui/controls/Dialog.tsx";

export function FoundPairs({ found }: { found: Pair[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ToolButton icon={ListChecks} label={t`Found pairs`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t`Found pairs`} onClose={() => setOpen(false)}>
          {found.length ? (
            <PairList pairs={found} audible />
          ) : (
            <p className="soft">{t`None yet.`}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
