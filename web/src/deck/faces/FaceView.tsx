import { usePicture } from "../../storage/pictures.ts";
import "./faces.css";
import { Fragment } from "react";
import type { Face } from "../../engine/generated/deck.ts";
import { Store, useStore } from "../../lib/store.ts";
import { Shape } from "../../ui/page/Shape.tsx";
import { HeardFace } from "../speech/heard.tsx";
import { faceText } from "./cardNames.ts";
import { piecesOf } from "./typesetting.ts";

const drawings = new Store<Record<string, string>>({});
// Fetched beside the engine, after the table is drawn. Without it, a card shows its name.
import("virtual:card-art").then(
  (art) => drawings.set(art.default),
  () => {},
);

/** A face: its picture, or else its text. */
export function FaceView({ face, described }: { face: Face; described?: boolean }) {
  const [kind, name = ""] = face.picture?.split(":") ?? [];
  const drawing = useStore(drawings)[name];
  const own = usePicture(face.picture);
  if (kind === "shape") return <Shape name={name} />;
  const src = own ?? (drawing && `data:image/svg+xml,${encodeURIComponent(drawing)}`);
  if (src)
    return (
      <img
        className="face-picture"
        data-own={Boolean(own)}
        src={src}
        alt={described ? faceText(face) : ""}
      />
    );
  const text = <FaceText face={face} />;
  return face.heard ? <HeardFace face={face}>{text}</HeardFace> : text;
}

/** Its size comes from the card. Lines end only between the pieces that the layout counted on. */
function FaceText({ face }: { face: Face }) {
  return (
    <span className="face-text" dir="auto" lang={face.lang}>
      {piecesOf(faceText(face)).map((piece, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: pieces may repeat, and never move
        <Fragment key={at}>
          {at > 0 && <wbr />}
          {piece}
        </Fragment>
      ))}
    </span>
  );
}
