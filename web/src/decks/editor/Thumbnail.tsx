import { t } from "@lingui/core/macro";
import type { Face } from "../../engine/generated/deck.ts";
import { usePicture } from "../../storage/pictures.ts";

/** A face's picture, to stand beside its description. */
export function Thumbnail({ face }: { face: Face }) {
  const src = usePicture(face.picture);
  return src && <img src={src} alt="" />;
}

/** A face in a line of text. */
export function FaceText({ face }: { face: Face }) {
  return (
    <span className="face-in-line">
      <Thumbnail face={face} />
      {face.text.trim() ? <bdi>{face.text}</bdi> : <i>{t`empty`}</i>}
    </span>
  );
}
