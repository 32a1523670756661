import { t } from "@lingui/core/macro";
import { ImageOff, ImagePlus, Trash2, Volume2 } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState } from "react";
import { readAloud } from "../../deck/speech/aloud.ts";
import type { Deck, Face, Pair } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { language } from "../../ui/language/i18n.ts";
import { FileButton, usePictureDrop } from "../../ui/sharing/filePicking.tsx";
import { isHalfFilled } from "../combining.ts";
import { SIDES, type Side } from "../sides.ts";
import { pictureFace } from "./pictures.ts";
import { Rivals } from "./Rivals.tsx";
import { Thumbnail } from "./Thumbnail.tsx";

/** The accessible names of the controls of one side of a pair. */
function faceLabels(side: Side, number: number) {
  return side === 0
    ? {
        text: t`Front ${number}`,
        description: t`Front ${number}, description`,
        addPicture: t`Add a picture to Front ${number}`,
        removePicture: t`Remove the picture of Front ${number}`,
        listen: t`Listen to Front ${number}`,
      }
    : {
        text: t`Back ${number}`,
        description: t`Back ${number}, description`,
        addPicture: t`Add a picture to Back ${number}`,
        removePicture: t`Remove the picture of Back ${number}`,
        listen: t`Listen to Back ${number}`,
      };
}

type PairRowProps = {
  id: string;
  number: number;
  pair: Pair;
  rivals: [Face[], Face[]] | undefined;
  languages: Deck["languages"];
  /** The languages in which a face can be tried out: those of heard sides that have a voice. */
  frontVoice: string | undefined;
  backVoice: string | undefined;
  onWrite: (id: string, side: Side, face: Face, replaces: Face[]) => void;
  onRemove: (id: string) => void;
  onProblem: (error: unknown) => void;
};

export const PairRow = memo(function PairRow(props: PairRowProps) {
  useStore(language);
  const { id, number, pair, rivals, languages, onWrite, onRemove, onProblem } = props;
  return (
    <li>
      {SIDES.map((side) => (
        <FaceEditor
          key={side}
          labels={faceLabels(side, number)}
          face={pair[side]}
          rivals={rivals?.[side] ?? []}
          lang={languages[side]}
          voice={side ? props.backVoice : props.frontVoice}
          isMissing={isHalfFilled(pair) && !pair[side].text.trim()}
          onWrite={(face, replaces) => onWrite(id, side, face, replaces)}
          onProblem={onProblem}
        />
      ))}
      <RemoveButton
        id={`delete-${id}`}
        icon={Trash2}
        label={t`Remove pair ${number}`}
        onClick={() => onRemove(id)}
      />
    </li>
  );
});

type FaceEditorProps = {
  labels: ReturnType<typeof faceLabels>;
  face: Face;
  rivals: Face[];
  lang: string;
  voice: string | undefined;
  isMissing: boolean;
  onWrite: (face: Face, replaces: Face[]) => void;
  onProblem: (error: unknown) => void;
};

function FaceEditor(props: FaceEditorProps) {
  const { labels, face: stored, rivals, lang, voice, isMissing, onWrite, onProblem } = props;
  // Until the field is left it shows what was typed, whatever arrives from another tab or device.
  const [typed, setTyped] = useState<Face | null>(null);
  const face = typed ?? stored;
  // Scaling a picture takes time, in which the text may change.
  const latest = useRef(face);
  useLayoutEffect(() => {
    latest.current = face;
  });

  function write(next: Face, ...replaces: Face[]): void {
    setTyped(null);
    onWrite(next, replaces);
  }

  function takePicture([file]: File[]): void {
    if (!file) return;
    pictureFace(file).then(
      (made) => write({ ...made, text: latest.current.text || made.text }, latest.current),
      onProblem,
    );
  }
  return (
    <div className="face-with-rivals">
      <div className="field face-editor" {...usePictureDrop(takePicture)}>
        <Thumbnail face={face} />
        <textarea
          rows={1}
          dir="auto"
          lang={lang || undefined}
          aria-label={face.picture ? labels.description : labels.text}
          placeholder={isMissing ? t`Needed to play` : undefined}
          value={face.text}
          onChange={({ target: { value } }) => {
            setTyped({ ...face, text: value });
            onWrite({ ...face, text: value }, [face]);
          }}
          onBlur={() => setTyped(null)}
        />
        {voice && !face.picture && (
          <IconButton
            icon={Volume2}
            label={labels.listen}
            onClick={() => readAloud({ text: face.text, lang: voice })}
          />
        )}
        {face.picture ? (
          <RemoveButton
            icon={ImageOff}
            label={labels.removePicture}
            onClick={() => write({ text: face.text }, face)}
          />
        ) : (
          <FileButton onFiles={takePicture} accept="image/*" label={labels.addPicture}>
            <ImagePlus />
          </FileButton>
        )}
      </div>
      <Rivals
        shown={face}
        all={[stored, ...rivals]}
        onWrite={(one, replaces) => write(one, ...replaces)}
      />
    </div>
  );
}
