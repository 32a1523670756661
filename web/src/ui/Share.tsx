import { t } from "@lingui/core/macro";
import { Share2 } from "lucide-react";
import { useState } from "react";
import { Button } from "./controls.tsx";

type ShareProps = { text: string; label?: string };

/** Hands text to the system's share sheet, else the clipboard, else shows it to be selected. */
export function Share({ text, label = t`Share` }: ShareProps) {
  const [outcome, setOutcome] = useState<"copied" | "shown" | null>(null);

  async function share(): Promise<void> {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // Closing the sheet is a choice, not a failure.
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("shown");
    }
  }

  return (
    <>
      <Button onClick={share}>
        <Share2 /> {label}
      </Button>
      <span className="soft" role="status">
        {outcome === "copied" && t`Copied to the clipboard.`}
      </span>
      {outcome === "shown" && (
        <label className="field whole-line">
          {t`Select this and copy it`}
          <textarea ref={selectAll} readOnly rows={3} value={text} />
        </label>
      )}
    </>
  );
}

function selectAll(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.select();
}
