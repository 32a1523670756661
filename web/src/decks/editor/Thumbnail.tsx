import type { Face } from "../../engine/generated/deck.ts";
import { usePicture } from "../../storage/pictures.ts";

/** A face's picture, to stand beside its description. */
export function Thumbnail({ face }: { face: Face }) {
  const src = usePicture(face.picture);
  return src && <img src={src} alt="" />;
}
