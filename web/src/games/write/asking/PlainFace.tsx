import { FaceView } from "../../../deck/faces/FaceView.tsx";
import type { Face } from "../../../engine/generated/deck.ts";

const LONG = 40;

/** A face whose text flows, where a card's is fitted to the card. */
export function PlainFace({ face, quiet }: { face: Face; quiet?: boolean }) {
  if (face.picture) return <FaceView face={face} described />;
  return (
    <span
      className="write-face"
      data-long={face.text.length > LONG}
      dir="auto"
      lang={face.lang}
      aria-live={quiet ? "off" : undefined}
    >
      {face.text}
    </span>
  );
}
