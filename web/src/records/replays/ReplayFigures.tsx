import "./replayFigures.css";
import { t } from "@lingui/core/macro";
import { ChartColumn } from "lucide-react";
import type { Summary } from "../../engine/generated/core.ts";
import { declarationOf } from "../../play/declarations.ts";
import { ToolButton } from "../../ui/controls/controls.tsx";
import { detailsOf } from "../stats/figureText.ts";
import { outcomeText } from "../stats/statistics.ts";

type ReplayFiguresProps = { game: string; summary: Summary; onImport?: () => void };

/** How the game that is being watched ended. */
export function ReplayFigures({ game, summary, onImport }: ReplayFiguresProps) {
  return (
    <div className="replay-figures">
      <p>
        <strong>{outcomeText(summary)}</strong>{" "}
        {summary.assisted && <span className="badge">{t`assisted`}</span>}
        <small className="soft">
          {detailsOf(summary, declarationOf(game)).map((detail) => (
            <span key={detail}>{detail} </span>
          ))}
        </small>
      </p>
      {onImport && (
        <ToolButton icon={ChartColumn} label={t`Add to statistics`} onClick={onImport} />
      )}
    </div>
  );
}
