import { t } from "@lingui/core/macro";
import { Share2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../controls/controls.tsx";

type ShareProps = { text: string; label?: string };

/**
 * Copies text to the clipboard, or else shows it to be selected. The element says which, for as
 * long as `subject` stays the same.
 */
export function useCopy(subject?: unknown) {
  const [last, setLast] = useState<{ subject: unknown; text: string; copied: boolean }>();
  const outcome = last?.subject === subject ? last : undefined;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ subject, text, copied: true });
    } catch {
      setLast({ subject, text, copied: false });
    }
  }

  const element = (
    <>
      <span className="soft" role="status">
        {outcome?.copied && t`Copied to the clipboard.`}
      </span>
      {outcome?.copied === false && (
        <label className="field whole-line">
          {t`Select this and copy it`}
          <textarea ref={selectAll} readOnly rows={3} value={outcome.text} />
        </label>
      )}
    </>
  );
  return [element, copy] as const;
}

/** Hands text to the system's share sheet, else the clipboard, else shows it to be selected. */
export function Share({ text, label = t`Share` }: ShareProps) {
  const [outcome, copy] = useCopy(text);

  async function share(): Promise<void> {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // Closing the sheet is a choice, not a failure.
      if ((error as Error).name === "AbortError") return;
    }
    await copy(text);
  }

  return (
    <>
      <Button onClick={share}>
        <Share2 /> {label}
      </Button>
      {outcome}
    </>
  );
}

function selectAll(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.select();
}
