import type { CSSProperties } from "react";
import { LETTERS } from "./legolize.ts";

/** From A to Z. Neighbouring letters lie far apart, so that a wall of few classes is clear. */
const HUES = [
  35, 255, 175, 85, 325, 135, 5, 215, 60, 290, 110, 195, 20, 235, 155, 345, 275, 72, 305, 122, 48,
  225, 165, 355, 97, 265,
];

/** Not a component, since a wall has up to 10,000. A block's place is all that identifies it. */
export function brick(letter: string, place: number) {
  const style = { "--hue": HUES[LETTERS.indexOf(letter)] } as CSSProperties;
  return (
    <div key={place} className="brick" data-block={letter} style={style}>
      {letter}
    </div>
  );
}
