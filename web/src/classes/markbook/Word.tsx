import "./words.css";
import { faceText } from "../../deck/faces/cardNames.ts";
import { FaceView } from "../../deck/faces/FaceView.tsx";
import type { Face } from "../../engine/generated/deck.ts";

/** A face as a teacher reads it: its text, also if pupils only hear that, beside any picture. */
export function Word({ face }: { face: Face }) {
  return (
    <span className="marked-word">
      {face.picture && <FaceView face={face} />}
      <bdi lang={face.lang} translate="no">
        {faceText(face)}
      </bdi>
    </span>
  );
}
