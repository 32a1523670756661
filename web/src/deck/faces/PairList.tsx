import { t } from "@lingui/core/macro";
import { Volume2 } from "lucide-react";
import type { Face, Pair } from "../../engine/generated/deck.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { canReadAloud, readAloud } from "../speech/aloud.ts";
import { faceText } from "./cardNames.ts";
import { FaceView } from "./FaceView.tsx";

/** Pairs with both faces together. */
export function PairList({ pairs, audible }: { pairs: Pair[]; audible?: boolean }) {
  const cell = (face: Face) => (
    <td>
      <div>
        {face.picture && <FaceView face={face} />}
        <span dir="auto" lang={face.lang}>
          {faceText(face)}
        </span>
        {audible && canReadAloud && (
          <IconButton
            icon={Volume2}
            label={t`Read ${{ text: faceText(face) }} aloud`}
            onClick={() => readAloud(face)}
          />
        )}
      </div>
    </td>
  );
  return (
    <table className="plain-table pair-list">
      <thead>
        <tr>
          <th scope="col">{t`Front`}</th>
          <th scope="col">{t`Back`}</th>
        </tr>
      </thead>
      <tbody>
        {pairs.map(([front, back], row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows may repeat, and never move
          <tr key={row}>
            {cell(front)}
            {cell(back)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
