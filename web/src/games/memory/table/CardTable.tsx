import { t } from "@lingui/core/macro";
import { type CSSProperties, type KeyboardEvent, useMemo, useState } from "react";
import { faceText, translatedOutlines } from "../../../deck/faces/cardNames.ts";
import { fontSizeOf, layOut, textBox } from "../../../deck/faces/layout.ts";
import { useMeasure } from "../../../deck/faces/useMeasure.ts";
import type { View } from "../../../engine/generated/memory.ts";
import { clamp, range } from "../../../lib/numbers.ts";
import { useStore } from "../../../lib/store.ts";
import { placeAfterKey } from "../../../ui/access/gridKeys.ts";
import type { Size } from "../../../ui/page/useSize.ts";
import { showsEveryFace } from "../model.ts";
import { cardBack } from "../setup/settings.ts";
import { CardButton } from "./CardButton.tsx";

type CardTableProps = {
  view: View;
  space: Size;
  /** The places of the cards whose flip has not been answered yet. */
  waiting: unknown[];
  onFlip: (place: number) => void;
};

const PADDING = 6;
const LABEL_SPACE = 22;

const rowName = (row: number): string =>
  (row < 26 ? "" : rowName(Math.floor(row / 26) - 1)) + String.fromCharCode(65 + (row % 26));

/** The cards, as large as the space allows, with one tab stop. */
export function CardTable({ view, space, waiting, onFlip }: CardTableProps) {
  const { cards, options, outlines } = view;
  const [focused, setFocused] = useState(0);
  const cursor = focused < cards.length ? focused : 0;
  const margin = 2 * PADDING + (options.labels ? LABEL_SPACE : 0);
  const measure = useMeasure();
  const layout = useMemo(() => {
    const inner = { width: space.width - margin, height: space.height - margin };
    return layOut(cards.length, inner, translatedOutlines(outlines).map(measure));
  }, [cards.length, space, margin, outlines, measure]);
  const { columns, width, height, gap } = layout;
  const selectable = showsEveryFace(view);
  const missed = selectable && cards.filter(({ state }) => state === "up").length === 2;
  const rows = Math.ceil(cards.length / columns);
  const spotOf = (place: number) =>
    `${rowName(Math.floor(place / columns))}${(place % columns) + 1}`;

  function onKeyDown(event: KeyboardEvent): void {
    const from = [Math.floor(cursor / columns), cursor % columns] as const;
    const target = placeAfterKey(event, from, rows, columns);
    if (!target) return;
    event.preventDefault();
    // Left and right follow the cards' numbers, since a listener cannot see where a row ends.
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const place = clamp(
      step ? cursor + step : target[0] * columns + target[1],
      0,
      cards.length - 1,
    );
    event.currentTarget.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();
  }

  const style = {
    "--columns": columns,
    "--card-width": `${width}px`,
    "--card-height": `${height}px`,
    "--card-side": `${Math.min(width, height)}px`,
    "--text-width": `${textBox(layout).width}px`,
    "--gap": `${gap}px`,
    "--label-space": `${options.labels ? LABEL_SPACE : 0}px`,
    padding: PADDING,
    maxHeight: space.height,
  } as CSSProperties;

  return (
    <div className="card-table" dir="ltr" style={style} data-back={useStore(cardBack)}>
      {options.labels && (
        <>
          <Labels className="column-labels" names={range(1, columns + 1).map(String)} />
          <Labels className="row-labels" names={range(0, rows).map(rowName)} />
        </>
      )}
      <div
        className="cards"
        // In a plain group, a screen reader would keep the arrow keys for itself.
        role="toolbar"
        aria-label={t`Cards`}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => setFocused(Number(target.dataset.place))}
      >
        {cards.map((card) => (
          <CardButton
            key={card.place}
            card={card}
            spot={options.labels ? spotOf(card.place) : undefined}
            fontSize={card.face ? fontSizeOf(measure(faceText(card.face)), layout) : undefined}
            selectable={selectable}
            wrong={missed && card.state === "up"}
            waiting={waiting.includes(card.place)}
            tabStop={card.place === cursor}
            onFlip={onFlip}
          />
        ))}
      </div>
    </div>
  );
}

function Labels({ className, names }: { className: string; names: string[] }) {
  return (
    <div className={className} aria-hidden="true">
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </div>
  );
}
