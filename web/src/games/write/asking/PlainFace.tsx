import { FaceView } from "../../../deck/faces/FaceView.tsx";
import type { Face } from "../../../engine/generated/deck.ts";

const LONG = 40;

/** A face whose text flows, where a card's is fitted to the card. */
export function PlainFace({ face }: { face: Face }) {
  if (face.picture) return <FaceView face={face} described />;
  return (
    <span className="write-face" data-long={face.text.length > LONG} dir="auto" lang={face.lang}>
      {face.text}
    </span>
  );
}
