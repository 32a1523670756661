import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import type { Standing } from "../../engine/generated/reflow.ts";
import { range } from "../../lib/numbers.ts";
import { Shape } from "../../ui/page/Shape.tsx";
import { SYMBOLS } from "./speech.ts";

/** Lengths are in hundredths of the picture. The last ring is for par alone. */
const RINGS = [
  { count: 10, reach: 24, side: 11.5, colours: [0, 1] },
  { count: 20, reach: 36, side: 8.5, colours: [2, 4] },
  { count: 20, reach: 45, side: 5.5, colours: [3] },
];

const placed = (side: number, reach: number, turn: number) =>
  ({ "--side": side, "--reach": reach, "--turn": `${turn}turn` }) as CSSProperties;

/** What a cleared ribbon leaves: a flower of blocks round a tick, or at par round a star. */
export function Rosette({ standing: { moves, par, assisted } }: { standing: Standing }) {
  const atPar = moves === par && !assisted;
  return (
    <div className="rosette" aria-hidden="true">
      {RINGS.slice(0, atPar ? 3 : 2).flatMap(({ count, reach, side, colours }, ring) =>
        range(0, count).map((at) => {
          const colour = colours[at % colours.length] ?? 0;
          const style = placed(side, reach, (at + (ring % 2) / 2) / count);
          return (
            <div key={`${reach} ${at}`} data-colour={colour} style={style}>
              <Shape name={`solid ${SYMBOLS[colour]}`} />
            </div>
          );
        }),
      )}
      <div data-colour={atPar ? 3 : 2} style={placed(25, 0, 0)}>
        {atPar ? <Shape name="solid star" /> : <Check strokeWidth={4} />}
      </div>
    </div>
  );
}
