import { t } from "@lingui/core/macro";
import { Eraser, FileUp, Link2, Undo2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { fitsLink, fragmentOf } from "../games/mines/position/link.ts";
import { PUBLIC_URL } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { Button, Field, IconButton } from "../ui/controls/controls.tsx";
import { FileButton } from "../ui/sharing/filePicking.tsx";
import { useCopy } from "../ui/sharing/Share.tsx";
import type { Analyser, Finding } from "./analyser.ts";
import { EMPTY, withMines, withNewPosition, withText } from "./draft.ts";

type EditorProps = {
  analyser: Analyser;
  finding: Finding;
  onFiles: (files: File[]) => void;
  problem: ReactNode;
};

/** The position as text, and what can be done with it as a whole. */
export function Editor({ analyser, finding, onFiles, problem }: EditorProps) {
  const id = useId();
  const draft = useStore(analyser.draft);
  const earlier = useStore(analyser.earlier);
  const [outcome, copy] = useCopy(draft);
  const minesAtFault =
    finding.kind === "needs-mines" ||
    (finding.kind === "contradiction" && finding.numbers.length === 0);

  return (
    <div className="analyser-editor">
      <div className="field whole-line">
        <label htmlFor={id}>{t`Position`}</label>
        <textarea
          id={id}
          dir="ltr"
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          aria-describedby={`${id}signs`}
          aria-invalid={finding.kind === "unreadable"}
          value={draft.text}
          onChange={({ target, nativeEvent }) => {
            // A paste or a drop.
            if ((nativeEvent as InputEvent).inputType?.startsWith("insertFrom"))
              analyser.edit(withNewPosition(draft, target.value));
            else analyser.edit(withText(draft, target.value), "typing");
          }}
        />
        <small id={`${id}signs`}>{t`Rows of 0 to 8, ? for covered and F for a flag.`}</small>
      </div>
      <Field
        label={t`Mines`}
        type="number"
        inputMode="numeric"
        min={0}
        aria-invalid={minesAtFault}
        value={draft.mines}
        onChange={({ target }) => analyser.edit(withMines(draft, target.value), "typing")}
      />
      <FileButton label={t`Open a file`} onFiles={onFiles}>
        <FileUp />
      </FileButton>
      <IconButton
        icon={Undo2}
        label={t`Undo`}
        aria-disabled={earlier.length === 0}
        onClick={analyser.undo}
      />
      <IconButton
        icon={Eraser}
        label={t`Clear`}
        aria-disabled={!draft.text}
        onClick={() => analyser.edit(EMPTY)}
      />
      <Button
        className="analyser-link"
        disabled={!draft.text || !fitsLink(draft)}
        onClick={() => copy(`${PUBLIC_URL}analyse${fragmentOf(draft)}`)}
      >
        <Link2 /> <span>{t`Copy link`}</span>
      </Button>
      {!fitsLink(draft) && <p className="soft">{t`This position is too large for a link.`}</p>}
      {outcome}
      {problem}
    </div>
  );
}
