import { X } from "lucide-react";
import { memo } from "react";
import { FaceView } from "../../../deck/faces/FaceView.tsx";
import type { Card } from "../../../engine/generated/memory.ts";
import { useStore } from "../../../lib/store.ts";
import { language } from "../../../ui/language/i18n.ts";
import { cardName } from "../wording.ts";

type CardButtonProps = {
  card: Card;
  /** Such as "B3", when the rows and columns are labelled. */
  spot: string | undefined;
  /** The size of its text. A hidden face has none. */
  fontSize: number | undefined;
  selectable: boolean;
  /** It is one of two that were selected, and do not go together. */
  wrong: boolean;
  waiting: boolean;
  tabStop: boolean;
  onFlip: (place: number) => void;
};

/** Draws one card. Its face is null, and so nowhere in the page, while it is hidden. */
export const CardButton = memo(function CardButton(props: CardButtonProps) {
  useStore(language);
  const { card, spot, fontSize, selectable, wrong, waiting, tabStop, onFlip } = props;
  return (
    <button
      type="button"
      className="card"
      data-place={card.place}
      data-state={card.state}
      data-shown={card.face !== null}
      data-side={card.side}
      data-wrong={wrong}
      data-waiting={waiting}
      tabIndex={tabStop ? 0 : -1}
      aria-label={cardName(card)}
      aria-description={spot}
      aria-pressed={selectable ? card.state === "up" && !wrong : undefined}
      onClick={() => onFlip(card.place)}
    >
      <span className="card-body">
        <span className="card-back" />
        {card.face && (
          <span className="card-face" style={{ fontSize }}>
            <FaceView face={card.face} />
          </span>
        )}
      </span>
      {wrong && <X className="card-cross" />}
    </button>
  );
});
