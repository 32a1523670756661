import { memo } from "react";
import type { Card } from "../../engine/generated/memory.ts";
import { FaceView } from "./FaceView.tsx";
import { cardName } from "./speech.ts";

type CardButtonProps = {
  card: Card;
  /** Such as "B3", when the rows and columns are labelled. */
  spot: string | undefined;
  selectable: boolean;
  waiting: boolean;
  tabStop: boolean;
  onFlip: (place: number) => void;
};

/** Draws one card. Its face is null, and so nowhere in the page, while it is hidden. */
export const CardButton = memo(function CardButton(props: CardButtonProps) {
  const { card, spot, selectable, waiting, tabStop, onFlip } = props;
  return (
    <button
      type="button"
      className="card"
      data-place={card.place}
      data-state={card.state}
      data-shown={card.face !== null}
      data-side={card.side}
      data-waiting={waiting}
      tabIndex={tabStop ? 0 : -1}
      aria-label={cardName(card)}
      aria-description={spot}
      aria-pressed={selectable ? card.state === "up" : undefined}
      onClick={() => onFlip(card.place)}
    >
      <span className="card-body">
        <span className="card-back" />
        <span className="card-face">{card.face && <FaceView face={card.face} />}</span>
      </span>
    </button>
  );
});
