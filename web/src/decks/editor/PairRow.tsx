import { t } from "@lingui/core/macro";
import { ImageOff, ImagePlus, Trash2, Volume2 } from "lucide-react";
import { memo } from "react";
import { readAloud } from "../../deck/speech/aloud.ts";
import type { Deck, Face, Pair } from "../../engine/generated/deck.ts";
import { useStore } from "../../lib/store.ts";
import { IconButton } from "../../ui/controls/controls.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { language } from "../../ui/language/i18n.ts";
import { FileButton, useDrop } from "../../ui/sharing/filePicking.tsx";
import { isHalfFilled } from "../combining.ts";
import { SIDES, type Side, withSide } from "../sides.ts";
import { pictureFace } from "./pictures.ts";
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
  languages: Deck["languages"];
  /** The languages in which a face can be tried out: those of heard sides that have a voice. */
  frontVoice: string | undefined;
  backVoice: string | undefined;
  onEdit: (id: string, edit: (pair: Pair) => Pair) => void;
  onRemove: (id: string) => void;
  onProblem: (error: unknown) => void;
};

export const PairRow = memo(function PairRow(props: PairRowProps) {
  useStore(language);
  const { id, number, pair, languages, onEdit, onRemove, onProblem } = props;
  return (
    <li>
      {SIDES.map((side) => (
        <FaceEditor
          key={side}
          labels={faceLabels(side, number)}
          face={pair[side]}
          lang={languages[side]}
          voice={side ? props.backVoice : props.frontVoice}
          isMissing={isHalfFilled(pair) && !pair[side].text.trim()}
          onEdit={(edit) => onEdit(id, (now) => withSide(now, side, edit(now[side])))}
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
  lang: string;
  voice: string | undefined;
  isMissing: boolean;
  onEdit: (edit: (face: Face) => Face) => void;
  onProblem: (error: unknown) => void;
};

function FaceEditor({ labels, face, lang, voice, isMissing, onEdit, onProblem }: FaceEditorProps) {
  function takePicture([file]: File[]): void {
    if (!file) return;
    pictureFace(file).then(
      (made) => onEdit(({ text }) => ({ ...made, text: text || made.text })),
      onProblem,
    );
  }
  return (
    <div className="field face-editor" {...useDrop(takePicture)}>
      <Thumbnail face={face} />
      <textarea
        rows={1}
        dir="auto"
        lang={lang || undefined}
        aria-label={face.picture ? labels.description : labels.text}
        placeholder={isMissing ? t`Needed to play` : undefined}
        value={face.text}
        onChange={({ target: { value } }) => onEdit((old) => ({ ...old, text: value }))}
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
          onClick={() => onEdit(({ text }) => ({ text }))}
        />
      ) : (
        <FileButton onFiles={takePicture} accept="image/*" label={labels.addPicture}>
          <ImagePlus />
        </FileButton>
      )}
    </div>
  );
}
