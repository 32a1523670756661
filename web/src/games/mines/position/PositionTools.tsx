import { t } from "@lingui/core/macro";
import { Copy, ScanSearch } from "lucide-react";
import { useLocation } from "wouter";
import { useScreen } from "../../../play/GameScreen.tsx";
import type { MoreToolsProps } from "../../../play/module.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { useNotice } from "../../../ui/controls/notice.tsx";
import { useCopy } from "../../../ui/sharing/Share.tsx";
import type { MinesGame } from "../model.ts";
import { fragmentOf } from "./link.ts";
import { type Draft, draftOfGame } from "./text.ts";

/** Takes a game's position to the clipboard or the analyser. */
export default function PositionTools({ client, live }: MoreToolsProps<MinesGame>) {
  const [, navigate] = useLocation();
  const { onResume } = useScreen();
  const [problem, showProblem] = useNotice();
  const [outcome, copy] = useCopy();
  const standing = client.model.get()?.standing;
  const countsAsHelp = live && standing?.status === "playing" && standing.aids.length === 0;

  /** The position is handed over only once the game is marked as assisted. */
  async function take(handOver: (draft: Draft) => unknown): Promise<void> {
    // A paused game takes no move, and so no request for help.
    if (onResume) onResume();
    const refusal = await client.play(
      ({ standing: { status, aids } }) =>
        live && status === "playing" && !aids.includes("odds")
          ? { kind: "assist", aid: "odds" }
          : null,
      { quiet: true },
    );
    const model = client.model.get();
    showProblem(refusal?.message);
    if (model && !refusal) handOver(draftOfGame(model));
  }

  const analyse = (draft: Draft) => {
    // The second half of a double click would leave one more page to go back through.
    if (!location.pathname.endsWith("/analyse"))
      navigate(`/analyse${fragmentOf(draft)}`, { state: { draft } });
  };

  return (
    <>
      <div className="menu">
        <Button onClick={() => take(({ text }) => copy(text))}>
          <Copy /> {t`Copy position`}
        </Button>
        <Button onClick={() => take(analyse)}>
          <ScanSearch /> {t`Analyse`}
        </Button>
      </div>
      {countsAsHelp && (
        <p className="soft">{t`Copying or analysing the position counts as help in this game.`}</p>
      )}
      {outcome}
      {problem}
    </>
  );
}
