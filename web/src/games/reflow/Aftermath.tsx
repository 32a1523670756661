import { plural, t } from "@lingui/core/macro";
import { Minus, Plus } from "lucide-react";
import type { CSSProperties } from "react";
import { type Block, MAX_WIDTH, MIN_WIDTH, type Preview } from "../../engine/generated/reflow.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { Shape } from "../../ui/page/Shape.tsx";
import { rowTexts, SYMBOLS } from "./speech.ts";
import type { Play } from "./usePlay.ts";

const stays = ({ popping, crumbling }: Preview, { id }: Block) =>
  !popping.includes(id) && !crumbling.includes(id);

/** The ribbon that the previewed move would leave, wrapped at a width of its own. */
export function Aftermath({ blocks, play }: { blocks: Block[]; play: Play }) {
  const { preview, nextWidth: width, tryNextWidth } = play;
  const isMove = preview !== undefined && preview.popping.length > 0;
  const left = isMove ? blocks.filter((block) => stays(preview, block)) : [];
  const popping = preview?.next_popping[width - MIN_WIDTH] ?? [];
  const style = { "--columns": width, "--rows": Math.ceil(left.length / width) } as CSSProperties;
  let caption = t`No move`;
  if (isMove)
    caption = plural({ count: left.length }, { 0: "Clears it", one: "# left", other: "# left" });
  return (
    <section className="aftermath" aria-label={t`After this move`} data-move={isMove}>
      <strong>{caption}</strong>
      <div className="aftermath-space" dir="ltr" aria-hidden="true">
        <div style={style}>
          {left.map(({ id, colour }) => (
            <div
              key={id}
              className="aftermath-block"
              data-colour={colour}
              data-pops={popping.includes(id)}
            >
              <Shape name={`solid ${SYMBOLS[colour]}`} />
            </div>
          ))}
        </div>
      </div>
      <ul className="unseen">
        {rowTexts(left, width, popping).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <small>{t`Then width ${width}`}</small>
      <div className="aftermath-steps">
        <IconButton
          icon={Minus}
          label={t`Then narrower`}
          aria-disabled={width === MIN_WIDTH}
          onClick={() => tryNextWidth(width - 1)}
        />
        <IconButton
          icon={Plus}
          label={t`Then wider`}
          aria-disabled={width === MAX_WIDTH}
          onClick={() => tryNextWidth(width + 1)}
        />
      </div>
    </section>
  );
}
