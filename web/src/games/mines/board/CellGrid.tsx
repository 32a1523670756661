// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold a window of placed cells
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows

import { t } from "@lingui/core/macro";
import { type KeyboardEvent, memo, type Ref } from "react";
import { type Cell, UNTOUCHED } from "../../../engine/generated/mines.ts";
import { range } from "../../../lib/numbers.ts";
import { useStore } from "../../../lib/store.ts";
import { language } from "../../../ui/language/i18n.ts";
import type { Cells } from "../model.ts";
import { lookDetail, lookName, oddsName } from "../speech.ts";
import { gridWindow } from "./gridWindow.ts";
import { cellOfElement, percent } from "./placing.ts";

type CellGridProps = {
  ref: Ref<HTMLDivElement>;
  cells: Cells;
  cursor: Cell;
  start: Cell | null;
  onKeyDown: (event: KeyboardEvent) => void;
  onFocusCell: (cell: Cell) => void;
};

/** The board for keyboards and screen readers: transparent elements over the drawn cells. */
export function CellGrid({ ref, cells, cursor, start, onKeyDown, onFocusCell }: CellGridProps) {
  const odds = useStore(cells.odds);
  const area = gridWindow(cursor, cells.width, cells.height);
  return (
    <div
      ref={ref}
      role="grid"
      aria-label={t`Minefield`}
      aria-rowcount={cells.height}
      aria-colcount={cells.width}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => {
        const cell = cellOfElement(target);
        if (cell) onFocusCell(cell);
      }}
    >
      {range(area.row, area.row + area.height).map((row) => {
        const first = row * cells.width + area.col;
        const asText = (bytes: Uint8Array) =>
          String.fromCharCode(...bytes.subarray(first, first + area.width));
        return (
          <Row
            key={row}
            row={row}
            firstCol={area.col}
            looks={asText(cells.looks)}
            odds={odds && asText(odds.percents)}
            exact={odds?.exact ?? true}
            untouched={odds?.untouched}
            columns={cells.width}
            rows={cells.height}
            cursorCol={cursor[0] === row ? cursor[1] : -1}
            startCol={start?.[0] === row ? start[1] : -1}
          />
        );
      })}
    </div>
  );
}

type RowProps = {
  row: number;
  firstCol: number;
  /** A character for each look, so that an unchanged row compares as equal. */
  looks: string;
  odds: string | null;
  exact: boolean;
  untouched: number | undefined;
  columns: number;
  rows: number;
  cursorCol: number;
  startCol: number;
};

const Row = memo(function Row(props: RowProps) {
  useStore(language);
  const { row, firstCol, looks, odds, columns, rows } = props;
  const style = {
    top: percent(row, rows),
    height: percent(1, rows),
    left: percent(firstCol, columns),
    width: percent(looks.length, columns),
  };
  return (
    <div role="row" aria-rowindex={row + 1} style={style}>
      {range(firstCol, firstCol + looks.length).map((col) => {
        const look = looks.charCodeAt(col - firstCol);
        const mark = odds?.charCodeAt(col - firstCol);
        const chance = mark === UNTOUCHED ? props.untouched : mark;
        const detail = chance === undefined ? lookDetail(look) : oddsName(chance, props.exact);
        return (
          <div
            key={col}
            role="gridcell"
            aria-colindex={col + 1}
            aria-label={lookName(look)}
            aria-description={col === props.startCol ? t`safe to start from` : detail}
            tabIndex={col === props.cursorCol ? 0 : -1}
            style={{ left: percent(col - firstCol, looks.length), width: percent(1, looks.length) }}
          />
        );
      })}
    </div>
  );
});
