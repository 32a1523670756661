import "./analyse.css";
import { t } from "@lingui/core/macro";
import { useCallback, useEffect, useState } from "react";
import { callTool } from "../engine/tools.ts";
import { useWarmUp } from "../engine/warmUp.ts";
import { useStore } from "../lib/store.ts";
import { useNotice } from "../ui/controls/notice.tsx";
import { messageOf } from "../ui/language/words.ts";
import { Page } from "../ui/page/Page.tsx";
import { asBase64, checkSize } from "../ui/sharing/files.ts";
import { useTransfers } from "../ui/sharing/useTransfers.ts";
import { Analyser, MOST_BYTES } from "./analyser.ts";
import { withNewPosition } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { Invitation } from "./Invitation.tsx";
import { rehearse } from "./rehearse.ts";
import { useAddressOf } from "./useAddressOf.ts";
import { Workbench } from "./Workbench.tsx";

export default function AnalysePage() {
  const [analyser] = useState(() => new Analyser(callTool));
  const shown = useStore(analyser.shown);
  const [problem, showProblem] = useNotice();
  useAddressOf(analyser);
  // A position that is already here has started the engine, and must not share it.
  useWarmUp(useCallback(() => analyser.draft.get().text || rehearse(), [analyser]));
  useEffect(() => analyser.draft.subscribe(() => showProblem()), [analyser, showProblem]);

  /** A file that is no position leaves the present one alone. */
  async function open([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    const { name } = file;
    try {
      checkSize(file, MOST_BYTES);
      const text = await callTool("mines-position-file", await asBase64(file));
      analyser.edit(withNewPosition(analyser.draft.get(), text));
      if (others.length > 0) showProblem(t`The analyser takes one position, so it opened ${name}.`);
    } catch (error) {
      showProblem(`${t`${name} could not be opened as a position.`} ${messageOf(error)}`);
    }
  }

  useTransfers((event, data, pasted) => {
    // Spreadsheets put a picture of what was copied beside its text.
    const text = pasted ? data?.getData("text").trim() : "";
    const files = text ? [] : [...(data?.files ?? [])];
    if (files.length === 0 && (event.target as Element).closest?.("input, textarea")) return;
    event.preventDefault();
    if (text) analyser.edit(withNewPosition(analyser.draft.get(), text));
    else void open(files);
  });

  return (
    <Page
      title={t`Analyser`}
      parent={{ href: "/mines", label: t`Minesweeper` }}
      className="analyser"
    >
      <Editor analyser={analyser} finding={shown.finding} onFiles={open} problem={problem} />
      {shown.finding.kind === "empty" ? (
        <Invitation onChoose={(draft) => analyser.edit(draft)} />
      ) : (
        <Workbench analyser={analyser} {...shown} />
      )}
    </Page>
  );
}
