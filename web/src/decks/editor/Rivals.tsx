import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { useRef } from "react";
import type { Face } from "../../engine/generated/deck.ts";
import { Button, IconButton } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { FaceText } from "./Thumbnail.tsx";

type RivalsProps = {
  /** What the field above shows. */
  shown: Face;
  /** All the values that it has, which may include that one. */
  all: Face[];
  onWrite: (face: Face, replaces: Face[]) => void;
};

const keyOf = ({ text, picture = "" }: Face) => `${picture} ${text}`;

/** What else was written in a field, by someone who had not seen the edit that it shows. */
export function Rivals({ shown, all, onWrite }: RivalsProps) {
  const list = useRef<HTMLUListElement>(null);
  const rivals = all.filter((face) => keyOf(face) !== keyOf(shown));
  if (rivals.length === 0) return null;

  function write(face: Face, replaces: Face[]): void {
    // The button that was pressed is about to go.
    list.current?.parentElement?.querySelector<HTMLElement>("textarea, input")?.focus();
    onWrite(face, replaces);
  }
  return (
    <ul className="rivals" ref={list} onClickCapture={dropSecondClick}>
      {rivals.map((face) => (
        <li key={keyOf(face)}>
          <p>
            <span className="soft">{t`Other version:`}</span> <FaceText face={face} />
          </p>
          <Button aria-label={t`Use “${{ text: face.text }}”`} onClick={() => write(face, [])}>
            {t`Use`}
          </Button>
          <IconButton
            icon={X}
            label={t`Discard “${{ text: face.text }}”`}
            onClick={() => write(shown, [face])}
          />
        </li>
      ))}
    </ul>
  );
}
