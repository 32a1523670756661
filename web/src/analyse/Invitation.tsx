import { t } from "@lingui/core/macro";
import { PRESETS } from "../engine/generated/mines.ts";
import MinesPicture from "../games/mines/MinesPicture.tsx";
import type { Draft } from "../games/mines/position/text.ts";
import { Button } from "../ui/controls/controls.tsx";
import { blank } from "./draft.ts";

const EXAMPLE: Draft = {
  text: [
    "???101110000",
    "??2101F11121",
    "??2001222F2?",
    "??10001F2232",
    "??32101122F1",
    "????21112F32",
    "????????????",
    "????????????",
  ].join("\n"),
  mines: "17",
};

/** Stands where the board will be. */
export function Invitation({ onChoose }: { onChoose: (draft: Draft) => void }) {
  return (
    <section className="analyser-invitation">
      <div className="analyser-arch" aria-hidden="true">
        <MinesPicture />
      </div>
      <h2>{t`Stuck? Or was it a guess?`}</h2>
      <p className="soft">
        {t`Type or paste a Minesweeper position, or drop a .mine file here. You get the odds of every cell, the best move and the reason for it.`}
      </p>
      <Button primary onClick={() => onChoose(EXAMPLE)}>
        {t`Try an example`}
      </Button>
      <fieldset>
        <legend className="soft">{t`Or paint one on a covered board`}</legend>
        {Object.values(PRESETS).map((size) => (
          <Button key={size.mines} onClick={() => onChoose(blank(size))}>
            {t`${{ width: size.width }} × ${{ height: size.height }}`}
          </Button>
        ))}
      </fieldset>
    </section>
  );
}
