import { useLayoutEffect, useState } from "react";
import { DETAIL_FROM, type Extent, fittingCell } from "./zoom.ts";

/** How a board is put on the screen. Nothing that happens in a game changes it. */
export type Arrangement = {
  /** Its rows are drawn as columns. */
  turned: boolean;
  /** The setup form is behind a button, and the rarer tools are in More. */
  phone: boolean;
  /** The controls make way for it. */
  tight: boolean;
  /** It cannot be read whole, so it always needs the map. */
  huge: boolean;
  /** The controls stand in a rail beside it, and not above and below. */
  sideways: boolean;
};

/** The longest that a phone's shorter side may be. */
const PHONE_UP_TO = { upright: 600, sideways: 500 };
const CLEARLY_LARGER = 1.2;
const THUMB = 21;
/** A cell stays 34 px or more once it is rounded down to the screen's own pixels. */
const ROOMY = 34.5;
const FEWEST_FITTED = 5;
/** As in play/game.css. */
const WITH_RAIL = "(width >= 56rem), (width >= 36rem) and (orientation: landscape)";

/** What the style sheets take of the screen, in pixels. Only a close call needs it to be exact. */
const CONTROLS = {
  upright: { usual: [28, 340], tight: [28, 212] },
  sideways: { usual: [335, 185], tight: [226, 52] },
} as const;

const heldAs = (sideways: boolean) => (sideways ? "sideways" : "upright");

const isPhone = ({ width, height }: Extent, sideways: boolean) =>
  Math.min(width, height) <= PHONE_UP_TO[heldAs(sideways)];

/** The largest board that a screen shows whole with roomy cells. On a phone the controls make way. */
export function fittingBoard(screen: Extent, sideways: boolean): Extent {
  const [across, down] = CONTROLS[heldAs(sideways)][isPhone(screen, sideways) ? "tight" : "usual"];
  const count = (pixels: number) => Math.max(Math.floor(pixels / ROOMY), FEWEST_FITTED);
  return { width: count(screen.width - across), height: count(screen.height - down) };
}

export function arrange(screen: Extent, sideways: boolean, { width, height }: Extent): Arrangement {
  const { usual, tight } = CONTROLS[heldAs(sideways)];
  const cell = ([across, down]: readonly [number, number], turned: boolean) =>
    fittingCell(
      { width: screen.width - across, height: screen.height - down },
      turned ? height : width,
      turned ? width : height,
    );
  const huge = Math.max(cell(tight, false), cell(tight, true)) < DETAIL_FROM;
  const phone = isPhone(screen, sideways);
  const asItLies = { turned: false, tight: false, phone, huge, sideways };
  if (huge || !phone) return asItLies;
  const fitted = fittingBoard(screen, sideways);
  if (fitted.width === width && fitted.height === height) return { ...asItLies, tight: true };
  // A board that is comfortable as it lies is left so.
  const turned =
    cell(usual, false) < 1.5 * THUMB && cell(tight, true) >= CLEARLY_LARGER * cell(tight, false);
  return { ...asItLies, turned, tight: cell(usual, turned) < Math.min(THUMB, cell(tight, turned)) };
}

function screenSize(): Extent {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return { width, height };
}

export function boardForThisScreen(): Extent {
  return fittingBoard(screenSize(), matchMedia(WITH_RAIL).matches);
}

export function useArrangement(board: Extent): Arrangement {
  // Measuring lays the page out, which is too slow to do at each move.
  const [{ width, height }, setSize] = useState(screenSize);
  useLayoutEffect(() => {
    const measure = () => {
      const size = screenSize();
      setSize((was) => (was.width === size.width && was.height === size.height ? was : size));
    };
    // The page before this one may have had a scroll bar.
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return arrange({ width, height }, matchMedia(WITH_RAIL).matches, board);
}
